// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/vfabrics/liveview.h"

namespace heddle::ui {
namespace {

class VFabricsPage final : public Page {
    Q_DECLARE_TR_FUNCTIONS(VFabricsPage)

public:
    explicit VFabricsPage(Context& context) : Page(context), m_live(new LiveView(context))
    {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_live);
    }

    void refresh() override { m_live->refresh(); }
    bool reveal(const Subject& subject) override { return m_live->reveal(subject); }

private:
    LiveView* m_live;
};

} // namespace

PageInfo vfabricsPage()
{
    return {VFabricsPage::tr("Virtual Fabrics"), "M12 4l9 4.5-9 4.5-9-4.5zM3 12.5l9 4.5 9-4.5M3 16.5l9 4.5 9-4.5",
            [](Context& context) { return new VFabricsPage(context); }};
}

} // namespace heddle::ui
