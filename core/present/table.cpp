// SPDX-License-Identifier: GPL-3.0-or-later
#include "present/table.h"

#include "fabric/hostlist.h"

#include <QCoreApplication>
#include <QLocale>
#include <numeric>

namespace heddle::present {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Table)
};

bool isControl(QChar c)
{
    const char16_t code = c.unicode();
    const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || reorders;
}

// Chinese characters and punctuation take two of a terminal's cells. wcwidth() knows that only in an installed locale.
qsizetype cellsOf(const QString& text)
{
    const auto isWide = [](QChar c) {
        return (c >= u'\u2e80' && c <= u'\u9fff') || (c >= u'\uff01' && c <= u'\uff60');
    };
    return text.size() + std::ranges::count_if(text, isWide);
}

class WordFilter {
public:
    explicit WordFilter(const QString& word) : m_word(word)
    {
        if (const auto names = word.contains(u'[') ? expandNames(word.toLower()) : QStringList(); names)
            m_names = QSet<QString>(names->begin(), names->end());
    }

    bool matches(const QString& text) const
    {
        return text.contains(m_word, Qt::CaseInsensitive) ||
               (!m_names.isEmpty() && m_names.contains(text.left(text.indexOf(u' ')).toLower()));
    }

private:
    QString m_word;
    QSet<QString> m_names;
};

} // namespace

Cell countCell(quint64 count)
{
    return {QLocale().toString(count), static_cast<double>(count), count ? Cell::Tone::Plain : Cell::Tone::Quiet};
}

Cell noneCell()
{
    return {QStringLiteral("–"), -1, Cell::Tone::Quiet};
}

Cell unknownCell(const QString& why)
{
    return {Words::tr("unknown"), -2, Cell::Tone::Unseen, why};
}

Cell hiddenCell(const QString& why)
{
    return {Words::tr("hidden"), -3, Cell::Tone::Unseen, why};
}

Cell severityCell(Severity severity)
{
    switch (severity) {
    case Severity::Error: return {Words::tr("error"), 2, Cell::Tone::Error};
    case Severity::Warning: return {Words::tr("warning"), 1, Cell::Tone::Warning};
    default: return {Words::tr("info"), 0, Cell::Tone::Quiet};
    }
}

quint64 keyOf(const Subject& subject)
{
    if (const auto* port = std::get_if<PortRef>(&subject))
        return qHashMulti(1, port->node.value, port->port);
    if (const auto* gid = std::get_if<Gid>(&subject))
        return qHashMulti(2, gid->high, gid->low);
    const auto* key = std::get_if<PKey>(&subject);
    return key ? qHashMulti(3, key->base().value) : 0;
}

QString printable(const QString& text)
{
    if (std::ranges::none_of(text, isControl))
        return text;
    QString spelled;
    for (const QChar c : text)
        spelled +=
            !isControl(c) ? QString(c) : QString::asprintf(c.unicode() > 0xff ? "\\u%04x" : "\\x%02x", c.unicode());
    return spelled;
}

QString csvField(QString text)
{
    text = printable(text);
    if (const QStringView start = QStringView(text).trimmed();
        !start.isEmpty() && QStringView(u"=+-@").contains(start.front()))
        text.prepend(u'\'');
    const bool plain =
        std::ranges::none_of(std::as_const(text), [](QChar c) { return c == u',' || c == u';' || c == u'"'; });
    return plain ? text : u'"' + text.replace(u'"', "\"\"") + u'"';
}

QByteArray alignedText(const Table& table)
{
    const std::size_t count = table.columns.size();
    std::vector<QString> texts((table.rows + 1) * count);
    std::vector<qsizetype> widths(count);
    for (std::size_t i = 0; i < texts.size(); ++i) {
        const Column& column = table.columns[i % count];
        texts[i] = printable(i < count ? column.title : column.cell(i / count - 1).text);
        widths[i % count] = std::max(widths[i % count], cellsOf(texts[i]));
    }
    QString out;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        const bool right = table.columns[i % count].kind == Column::Kind::Number;
        const bool last = i % count == count - 1;
        const qsizetype padding = widths[i % count] - cellsOf(texts[i]);
        out.resize(out.size() + (right ? padding : 0), u' ');
        out += texts[i];
        out.resize(out.size() + (last ? 1 : right ? 2 : padding + 2), last ? u'\n' : u' ');
    }
    return out.toUtf8();
}

QByteArray csvText(const Table& table, std::span<const std::uint32_t> rows, QChar separator)
{
    QByteArray out;
    const auto addLine = [&](auto textOf) {
        QStringList fields;
        for (const Column& column : table.columns)
            fields << csvField(textOf(column));
        out += fields.join(separator).toUtf8() + '\n';
    };
    addLine([](const Column& column) { return column.title; });
    for (const std::uint32_t row : rows)
        addLine([row](const Column& column) { return column.cell(row).text; });
    return out;
}

std::vector<std::uint32_t> arrange(const Table& table, const QString& filter, int column, bool descending)
{
    std::vector<std::uint32_t> rows(table.rows);
    std::iota(rows.begin(), rows.end(), 0);
    for (const QString& word : filter.split(u' ', Qt::SkipEmptyParts)) {
        const WordFilter wanted(word);
        std::erase_if(rows, [&](std::uint32_t row) {
            return std::ranges::none_of(table.columns,
                                        [&](const Column& each) { return wanted.matches(each.cell(row).text); });
        });
    }
    if (column < 0 || column >= std::ssize(table.columns))
        return rows;
    std::vector<std::pair<std::optional<double>, QString>> keys(table.rows);
    for (const std::uint32_t row : rows) {
        Cell cell = table.columns[column].cell(row);
        keys[row] = {cell.order, std::move(cell.text)};
    }
    std::ranges::stable_sort(rows, [&](std::uint32_t a, std::uint32_t b) {
        const auto& x = keys[descending ? b : a];
        const auto& y = keys[descending ? a : b];
        if (x.first.has_value() != y.first.has_value())
            return x.first.has_value();
        return x.first ? *x.first < *y.first : compareNames(x.second, y.second) < 0;
    });
    return rows;
}

Table sorted(Table table, int column)
{
    const auto rows = std::make_shared<const std::vector<std::uint32_t>>(arrange(table, {}, column, false));
    for (Column& each : table.columns)
        each.cell = [rows, cell = each.cell](std::size_t row) { return cell((*rows)[row]); };
    return {std::move(table.columns), table.rows};
}

} // namespace heddle::present
