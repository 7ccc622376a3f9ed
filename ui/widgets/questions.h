// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/widgets/context.h"

class QMenu;

namespace heddle::ui {

// What a user asks about a host, a switch or a cable, wherever it is shown. Each has a page that answers it.
enum class Question : std::uint8_t { Reach, Join, Route, Errors, Notices, Map };

class Questions : public QObject {
    Q_OBJECT

public:
    struct Wording {
        Question question;
        QString text;
        QString tip;
        const char* page;
    };

    static Questions& of(Context& context); // made when first asked for
    static std::vector<Wording> all();

    bool applies(Question question, const Subject& subject) const;
    void ask(Question question, PortRef port);
    void addTo(QMenu* menu, const Subject& subject);

    // `answer` is called once its page is on view.
    template <typename Answer>
    void answerWith(Question question, QObject* page, Answer answer)
    {
        connect(this, &Questions::asked, page, [question, answer](Question what, PortRef port) {
            if (what == question)
                answer(port);
        });
    }

signals:
    void asked(heddle::ui::Question question, heddle::PortRef port);

private:
    explicit Questions(Context& context) : QObject(&context), m_context(context) {}

    Context& m_context;
};

} // namespace heddle::ui
