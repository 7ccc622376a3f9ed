// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/widgets/questions.h"

#include <QMenu>

namespace heddle::ui {

Questions& Questions::of(Context& context)
{
    auto* questions = context.findChild<Questions*>();
    return questions ? *questions : *new Questions(context);
}

std::vector<Questions::Wording> Questions::all()
{
    return {
        {Question::Reach, tr("Can It &Reach…?"), tr("Whether it can talk to another host, or why not"), "vfabrics"},
        {Question::Join, tr("Can It &Join…?"), tr("Whether it can join a multicast group, or why not"), "multicast"},
        {Question::Route, tr("Rou&te…"), tr("The route from it to another node, with each hop's lane"), "lanes"},
        {Question::Errors, tr("&Errors"), tr("The error counters at both ends of its cable"), "counters"},
        {Question::Notices, tr("&Notices"), tr("The history of notices about it"), "notices"},
        {Question::Map, tr("&Map"), tr("Where it is in the fabric"), "topology"}};
}

bool Questions::applies(Question question, const Subject& subject) const
{
    const auto* port = std::get_if<PortRef>(&subject);
    const Node* node = port ? m_context.snapshot()->topology->node(port->node) : nullptr;
    return node && (question >= Question::Errors || !node->isSwitch() || (question == Question::Route && !port->port));
}

void Questions::ask(Question question, PortRef port)
{
    const char* page = all().at(static_cast<std::size_t>(question)).page;
    m_context.open(question == Question::Map ? Subject(port) : Subject(), page);
    if (m_context.selection() != Subject(port))
        m_context.select(port);
    emit asked(question, port);
}

void Questions::addTo(QMenu* menu, const Subject& subject)
{
    menu->addSeparator();
    for (const Wording& each : all()) {
        if (applies(each.question, subject))
            menu->addAction(each.text, this,
                            [this, what = each.question, port = std::get<PortRef>(subject)] { ask(what, port); });
    }
    menu->addSeparator();
}

} // namespace heddle::ui
