// SPDX-License-Identifier: GPL-3.0-or-later
#include "fabric/text.h"
#include "policy/opensm/dialect.h"
#include "policy/opensm/flagedit.h"
#include "policy/opensm/memberedit.h"
#include "policy/opensm/qosedit.h"

#include <QRegularExpression>

namespace heddle::policy::opensm {
namespace {

// Applies one edit, in steps that each read the text afresh. It ends by checking that nothing else has changed.
class Editor {
    Q_DECLARE_TR_FUNCTIONS(OpenSm)

public:
    Editor(const FileSet& files, const Snapshot& snapshot)
        : m_model(std::make_shared<Model>(files, snapshot)), m_snapshot(snapshot)
    {
    }

    Result<Edited> run(const Edit& edit)
    {
        const bool ofPartitions = !std::holds_alternative<Repair>(edit) && !std::holds_alternative<SetOptions>(edit);
        // An empty file leaves the fabric open; the first rule must not close Default unasked.
        if (ofPartitions && !m_model->file.accepted && !m_model->file.errorLine)
            (void)apply(Repair{slipId(Role::VFabrics, "no-rules")});
        if (ofPartitions && !m_model->file.accepted)
            return needsRepair(m_model->partitionPlace(m_model->file.errorLine));

        const std::shared_ptr<const Model> before = m_model;
        if (const Result<> done = std::visit([this](const auto& each) { return this->apply(each); }, edit); !done)
            return fail(done.error());
        if (!m_error.isEmpty())
            return fail(m_error);
        if ((ofPartitions && !m_model->file.accepted) ||
            (before->policy.accepted && !m_model->policy.accepted && !std::holds_alternative<Repair>(edit)))
            return cannot();
        if (ofPartitions && !std::holds_alternative<ReplaceGuid>(edit) && !othersKept(*before))
            return cannot();
        return Edited{m_model->files, m_id};
    }

private:
    static tl::unexpected<Error> needsRepair(const Place& place)
    {
        return fail(
            tr("Line %1 of %2 has an error. Repair it first.").arg(place.line).arg(place.path.section(u'/', -1)));
    }

    static tl::unexpected<Error> cannot()
    {
        return fail(tr("As the file is written, this edit would change more than was asked. Repair its slips, or make "
                       "the edit in the text."));
    }

    bool othersKept(const Model& before) const
    {
        return std::ranges::all_of(before.partitions, [&](const Partition& old) {
            const Partition* now = m_model->find(old.id());
            return old.id() == m_edited || (now && now->members == old.members && now->absent == old.absent);
        });
    }

    void set(Role role, const QByteArray& bytes)
    {
        if (bytes != m_model->files.bytes(role))
            m_model = std::make_shared<Model>(m_model->files.with(role, bytes), m_snapshot);
    }

    void setText(const QByteArray& text)
    {
        if (text.startsWith(m_model->generated))
            set(Role::VFabrics, text.mid(m_model->generated.size()));
        else
            m_error = tr("That is in the part that UFM generates. Change it in UFM.");
    }

    // Also splits a line that the edit has made too long.
    void change(const QByteArray& text)
    {
        setText(text);
        if (!m_model->file.accepted)
            (void)apply(Repair{slipId(Role::VFabrics, "long-line")});
    }

    Result<> choose(const QString& id)
    {
        m_id = m_edited = id;
        return m_model->find(id) ? Result<>() : fail(tr("That vFabric is no longer in the file."));
    }

    const Partition& partition() const { return *m_model->find(m_id); }
    bool intact() const { return m_error.isEmpty() && m_model->file.accepted && m_model->find(m_id); }
    bool isOwn(const Rule* rule) const { return rule->title.begin >= m_model->generated.size(); }

    void appendRule(const QByteArray& rule)
    {
        QByteArray text = m_model->text;
        if (const Rule& last = m_model->file.rules.back(); last.semicolon < 0) {
            const bool afterGroup = !last.groups.empty() && last.groups.back().span.end == last.lastWord;
            if (afterGroup)
                text += "\n    NONE ;";
            else
                text.replace(last.lastWord, pastCommas(text, last.lastWord) - last.lastWord, " ;");
        }
        change(text + (text.endsWith('\n') ? "" : "\n") + rule + '\n');
    }

    // Default need not have a rule, and UFM's rules are not ours to edit.
    Result<> chooseRule(const QString& id)
    {
        if (const Result<> found = choose(id);
            !found || std::ranges::any_of(partition().rules, [this](auto rule) { return isOwn(rule); }))
            return found;
        const QByteArray sl = partition().sl() ? ", sl=" + QByteArray::number(partition().sl()) : QByteArray();
        appendRule(partition().name + '=' + text(partition().key).toLatin1() + sl +
                   (partition().rules.empty() ? " : ALL=limited, SELF=full ;" : " : ;"));
        return intact() ? Result<>() : cannot();
    }

    Result<QByteArray> checkedName(const QVariant& value) const
    {
        static const QRegularExpression form(R"(\A[A-Za-z_][\w.-]{0,30}\z)");
        QByteArray name = value.toString().trimmed().toUtf8();
        if (!form.match(QString::fromLatin1(name)).hasMatch() || name == "mgid")
            return fail(
                tr("A name has up to 31 letters, digits, dots, dashes and underscores, and starts with a letter."));
        if (std::ranges::count(m_model->partitions, name, &Partition::name))
            return fail(tr("There is already a vFabric named %1.").arg(cited(name)));
        return name;
    }

    Result<PKey> checkedKey(const QVariant& value) const
    {
        const PKey key = PKey(value.toUInt()).base();
        if (!key.isValid() || value.toUInt() > 0xffff)
            return fail(tr("A P_Key is from 0x0001 to 0x7fff."));
        if (const auto other = std::ranges::find(m_model->partitions, key, &Partition::key);
            other != m_model->partitions.end())
            return fail(tr("%1 already has the P_Key %2.").arg(cited(other->name), text(key)));
        return key;
    }

    Result<> apply(const CreateVFabric& edit)
    {
        QVariant wanted = edit.settings.value(setting::pkey);
        if (!wanted.isValid()) {
            Configuration used;
            for (const Partition& each : m_model->partitions)
                used.vfabrics.push_back({.vfabric = {.pkey = each.key}});
            wanted = freeKey(used, m_snapshot).value_or(PKey()).value;
        }
        const auto name = checkedName(edit.settings.value(setting::name));
        const auto key = checkedKey(wanted);
        if (!name || !key)
            return fail(name ? key.error() : name.error());
        appendRule(*name + '=' + text(*key).toLatin1() + " : ;");
        Settings rest = edit.settings;
        rest.remove(setting::name);
        rest.remove(setting::pkey);
        const QString id = text(*key);
        return apply(ChangeSettings{id, rest}).and_then([&] { return apply(SetMembership{id, edit.members}); });
    }

    Result<> apply(const DeleteVFabric& edit)
    {
        if (const Result<> found = choose(edit.id); !found)
            return found;
        if (partition().key == defaultPKey)
            return fail(tr("Default cannot be deleted: every port is in it. Make its members limited instead."));
        const QByteArray& text = m_model->text;
        std::vector<Splice> splices;
        for (const Rule* rule : partition().rules) {
            Span span = rule->span();
            const QByteArray rest = Span{span.end, lineEnd(text, span.end)}.in(text).trimmed();
            if (rest.startsWith('#') || rest.startsWith(','))
                span.end = lineEnd(text, span.end) - (text[lineEnd(text, span.end) - 1] == '\n');
            splices.push_back({withOwnLines(text, span), {}});
        }
        // A file with no rule at all would open the fabric.
        if (splices.size() == m_model->file.rules.size())
            splices.back().text = "Default=0x7fff : ALL=limited, SELF=full ;\n";
        change(spliced(text, std::move(splices)));
        m_id.clear();
        return {};
    }

    Result<> apply(const ChangeSettings& edit)
    {
        const auto flags = flagsFor(edit.settings, m_model->nvidia);
        if (const Result<> found = flags ? chooseRule(edit.id) : fail(flags.error()); !found)
            return found;
        std::vector<Splice> splices;
        const bool hasIpoib = std::ranges::any_of(partition().rules, &Rule::ipoib);
        for (const Rule* rule : partition().rules) {
            Flags wanted = *flags;
            if (edit.settings.value(setting::ipoib).toBool() && (hasIpoib || rule != partition().rules.front()))
                wanted.erase(Flag::Kind::Ipoib);
            setFlags(m_model->text, rule->title.end, rule->flags, wanted, splices);
            // An IP group is made only if it has the partition's MTU and rate.
            for (const Flag::Kind kind : {Flag::Kind::Mtu, Flag::Kind::Rate}) {
                for (const GroupLine& group : flags->contains(kind) ? rule->groups : std::vector<GroupLine>()) {
                    const QByteArray flag = flags->at(kind).isEmpty()
                                                ? QByteArray(kind == Flag::Kind::Mtu ? "mtu=4" : "rate=3")
                                                : flags->at(kind);
                    for (const Flag& own : group.flags) {
                        if (own.kind == kind && isIpMgid(group.mgid))
                            splices.push_back({own.span, flag});
                    }
                }
            }
        }
        change(spliced(m_model->text, std::move(splices)));
        if (const Result<> keyed = intact() ? setKey(edit.settings.value(setting::pkey)) : Result<>();
            !keyed || !intact())
            return keyed;
        if (edit.settings.contains(setting::sl) && m_model->policyInForce) {
            const auto fallback = static_cast<unsigned>(m_model->levelOf(nullptr).sl.first);
            const QVariant sl = edit.settings[setting::sl];
            set(Role::QosPolicy, withPolicySl(*m_model, partition(), sl.isValid() ? sl.toUInt() : fallback));
        }
        return rename(edit.settings.value(setting::name));
    }

    Result<> setKey(const QVariant& value)
    {
        const PKey old = partition().key;
        const bool same = PKey(value.toUInt()).base() == old;
        if (!value.isValid() || (same && !partition().keyless))
            return {};
        if (old == defaultPKey)
            return fail(tr("The P_Key of Default is always 0x7fff."));
        const auto key = same ? old : checkedKey(value);
        if (!key)
            return fail(key.error());
        if (m_model->policy.errorLine && m_model->reading.qos && !m_model->policy.accepted)
            return needsRepair(m_model->place(Role::QosPolicy, m_model->policy.errorLine));
        const QByteArray word = text(*key).toLatin1();
        std::vector<Splice> splices;
        for (const Rule* rule : partition().rules) {
            splices.push_back(rule->keySpan.empty() ? Splice{{rule->title.end, rule->title.end}, '=' + word}
                                                    : Splice{rule->keySpan, word});
            for (const GroupLine& group : rule->groups) {
                if (isIpMgid(group.mgid) && PKey(group.mgid.high >> 16) == old.full())
                    splices.push_back(
                        {group.address, text(effectiveMgid(group.mgid, *key, group.mgid.high >> 48 & 15)).toLatin1()});
            }
        }
        const QByteArray policy = withKeyReplaced(*m_model, old, *key);
        change(spliced(m_model->text, std::move(splices)));
        set(Role::QosPolicy, policy);
        m_id = text(*key);
        return intact() || !m_error.isEmpty() ? Result<>() : cannot();
    }

    Result<> rename(const QVariant& value)
    {
        if (!value.isValid() || !intact() || value.toString().trimmed() == QString::fromUtf8(partition().name))
            return {};
        const auto name = checkedName(value);
        // Under a new name and with no key, it would be a new partition to the manager.
        if (const Result<> keyed = name ? setKey(partition().key.value) : fail(name.error()); !keyed || !intact())
            return keyed;
        const QByteArray old = partition().name;
        std::vector<Splice> splices;
        for (const Rule* rule : partition().rules) {
            if (rule->name.value_or(QByteArray()) != old)
                continue;
            splices.push_back({rule->nameSpan, rule->name ? *name : *name + '='});
            if (rule->keySpan.empty())
                splices.push_back({{rule->title.end, rule->title.end}, '=' + text(partition().key).toLatin1()});
        }
        const bool known = partition().key != defaultPKey;
        change(spliced(m_model->text, std::move(splices)));
        if (known)
            set(Role::QosPolicy, withNameAdded(*m_model, old, *name));
        return {};
    }

    Result<> apply(const SetMembership& edit)
    {
        if (const Result<> found = chooseRule(edit.id); !found)
            return found;
        std::unordered_map<Guid, Membership> last;
        for (const auto& [port, membership] : edit.members) {
            if (!port)
                return fail(tr("Zero is no port GUID."));
            if (membership == Membership::None && partition().key == defaultPKey)
                return fail(tr("No port can leave Default. Make it a limited member instead."));
            last[port] = m_model->reading.bothKeys ? membership : std::min(membership, Membership::Full);
        }
        std::vector<Member> wanted;
        std::vector<Member> expected;
        for (const Member& member : edit.members) {
            if (auto mentioned = last.extract(member.port))
                wanted.push_back({member.port, mentioned.mapped()});
        }
        expected = wanted;
        std::ranges::sort(expected);
        const auto asked = std::ssize(expected);
        const auto keep = [&](Guid port) {
            if (!std::ranges::binary_search(expected.begin(), expected.begin() + asked, port, {}, &Member::port))
                expected.push_back({port, membershipOf(*m_model, partition(), port)});
        };
        const Partition before = partition();
        for (const PortView& view : m_model->ports.all())
            keep(view.port->guid);
        for (const Member& member : before.absent)
            keep(member.port);

        for (const auto step : {expandKeywords, changeEntries, addEntries}) {
            if (intact())
                change(step(*m_model, partition(), wanted));
        }
        if (!m_error.isEmpty())
            return {};
        const Partition* after = intact() ? &partition() : nullptr;
        const auto holds = [&](const Member& each) {
            return membershipOf(*m_model, *after, each.port) == each.membership;
        };
        return after && std::ranges::all_of(expected, holds) ? Result<>() : cannot();
    }

    const PartitionGroup* findGroup(Gid mgid, unsigned scope) const
    {
        const auto& groups = partition().groups;
        const auto found = std::ranges::find(groups, effectiveMgid(mgid, partition().key, scope),
                                             [](const PartitionGroup& each) { return each.group.mgid; });
        return found == groups.end() ? nullptr : &*found;
    }

    static unsigned scopeOf(Gid mgid) { return mgid.high >> 48 & 15 ? mgid.high >> 48 & 15 : 2; }

    Result<> apply(const SetGroup& edit)
    {
        const Group& group = edit.group;
        if (!group.mgid.isMulticast() || group.sl.value > 15)
            return fail(tr("A group needs an MGID that starts with ff, and an SL from 0 to 15."));
        if (const Result<> found = chooseRule(edit.id); !found)
            return found;
        const unsigned scope = scopeOf(group.mgid);
        const PartitionGroup* old = findGroup(group.mgid, scope);
        if (old && !old->source)
            return fail(tr("The broadcast group takes its values from the vFabric. Change them there."));
        const auto mtu = group.mtu ? mtuFlag(group.mtu) : QByteArray();
        const auto rate = group.rate ? rateFlag(group.rate, m_model->nvidia) : QByteArray();
        if (!mtu || !rate)
            return fail(mtu ? rate.error() : mtu.error());
        // Always with a flag, since OpenSM reads past an MGID that has none.
        Flags flags{{Flag::Kind::Sl, "sl=" + QByteArray::number(group.sl.value)},
                    {Flag::Kind::Mtu, *mtu},
                    {Flag::Kind::Rate, *rate},
                    {Flag::Kind::QKey, group.qkey ? "Q_Key=" + hexText(group.qkey, 4).toLatin1() : QByteArray()}};

        std::vector<Splice> splices;
        if (old) {
            setFlags(m_model->text, old->source->address.end, old->source->flags, flags, splices);
        } else {
            const Rule& rule = **std::ranges::find_if(partition().rules, [this](auto each) { return isOwn(each); });
            if (scope != 2 || rule.codes.scopes)
                flags[Flag::Kind::Scope] = "scope=" + QByteArray::number(scope);
            const qsizetype at = rule.colon + 1;
            const QByteArray rest = Span{at, lineEnd(m_model->text, at)}.in(m_model->text).trimmed();
            const bool restMoves = !rest.isEmpty() && !rest.startsWith('#') && !rest.startsWith(';');
            const qsizetype place =
                rest.startsWith('#') ? lineEnd(m_model->text, at) - m_model->text.contains('\n') : at;
            splices.push_back({{place, place}, "\n    mgid=" + text(group.mgid).toLatin1()});
            setFlags({}, place, {}, flags, splices);
            splices.push_back({{place, place}, restMoves ? "\n   " : ""});
        }
        change(spliced(m_model->text, std::move(splices)));
        if (!intact() || findGroup(group.mgid, scope))
            return {};
        const Remarks remarks = m_model->remarks(Role::VFabrics);
        const auto why = std::ranges::find_if(
            remarks, [](const Remark& each) { return each.kind == "group-not-made" || each.kind == "duplicate-mgid"; });
        return why == remarks.end() ? cannot() : fail(why->message);
    }

    Result<> apply(const RemoveGroup& edit)
    {
        if (const Result<> found = choose(edit.id); !found)
            return found;
        const unsigned scope = scopeOf(edit.mgid);
        if (const PartitionGroup* old = findGroup(edit.mgid, scope); !old || !old->source)
            return fail(old ? tr("The broadcast group goes when IPoIB is turned off.")
                            : tr("The vFabric has no such group."));
        std::vector<Splice> splices;
        for (const Rule* rule : partition().rules) {
            std::vector<Span> doomed;
            for (const GroupLine& line : rule->groups) {
                if (effectiveMgid(line.mgid, partition().key, scope) ==
                        effectiveMgid(edit.mgid, partition().key, scope) &&
                    (line.codes.scopes ? line.codes.scopes & 1U << scope : scope == 2))
                    doomed.push_back(line.span);
            }
            std::ranges::move(removal(m_model->text, *rule, doomed), std::back_inserter(splices));
        }
        change(spliced(m_model->text, std::move(splices)));
        return {};
    }

    Result<> apply(const SetServices& edit)
    {
        if (const Result<> found = choose(edit.id); !found)
            return found;
        if (m_model->policy.errorLine)
            return needsRepair(m_model->place(Role::QosPolicy, m_model->policy.errorLine));
        return withServices(*m_model, partition(), edit.services).map([&](const QByteArray& bytes) {
            set(Role::QosPolicy, bytes);
        });
    }

    Result<> apply(const ReplaceGuid& edit)
    {
        if (!edit.to)
            return fail(tr("Zero is no port GUID."));
        if (m_model->policy.errorLine && !m_model->policy.accepted && m_model->reading.qos)
            return needsRepair(m_model->place(Role::QosPolicy, m_model->policy.errorLine));
        std::vector<Splice> splices;
        for (const Rule& rule : m_model->file.rules) {
            for (const Entry& entry : rule.entries) {
                if (entry.kind == Entry::Kind::Port && entry.guid == edit.from)
                    splices.push_back({entry.name, text(edit.to).toLatin1()});
            }
        }
        change(spliced(m_model->text, std::move(splices)));
        set(Role::QosPolicy, withGuidReplaced(*m_model, edit.from, edit.to));
        if (edit.from && m_model->options.number("guid") == edit.from.value)
            set(Role::Options, m_model->options.with("guid", text(edit.to).toLatin1()));
        return {};
    }

    Result<> apply(const SetOptions& edit)
    {
        if (!m_model->files.find(Role::Options))
            return fail(tr("This manager's options file is not known."));
        const std::vector<Field> known = OpenSm().optionFields();
        for (const auto& [key, value] : edit.options.asKeyValueRange()) {
            if (!std::ranges::count(known, key, &Field::key))
                return fail(tr("“%1” is not one of OpenSM's QoS options.").arg(key));
            const QByteArray name = key.toLatin1();
            const QByteArray word = key != "qos" ? value.toString().simplified().toUtf8().replace(", ", ",")
                                                 : QByteArray(value.toBool() ? "TRUE" : "");
            if (const QString fault = word.isEmpty() ? QString() : laneOptionFault(name, word); !fault.isEmpty())
                return fail(fault);
            if (key == "qos" && word.isEmpty() && m_model->files.arguments.contains("qos"))
                return fail(tr("The manager's command line turns QoS on."));
            set(Role::Options, m_model->options.with(name, word.isEmpty() ? std::nullopt : std::optional(word)));
        }
        return {};
    }

    Result<> apply(const Repair& edit)
    {
        for (const Role role : {Role::VFabrics, Role::QosPolicy, Role::Options}) {
            std::vector<Splice> splices;
            for (Remark& remark : m_model->remarks(role)) {
                if (slipId(role, remark.kind) == edit.slip)
                    std::ranges::move(remark.fix, std::back_inserter(splices));
            }
            if (splices.empty())
                continue;
            if (role == Role::VFabrics)
                setText(spliced(m_model->text, std::move(splices)));
            else
                set(role, spliced(m_model->files.bytes(role), std::move(splices)));
            return {};
        }
        return fail(tr("That slip is no longer in the file."));
    }

    static Result<> apply(const SetDefinition&) { return fail(tr("OpenSM's files have no such definitions.")); }
    static Result<> apply(const DeleteDefinition&) { return apply(SetDefinition()); }

    std::shared_ptr<const Model> m_model;
    const Snapshot& m_snapshot;
    QString m_edited; // the partition's id before the edit
    QString m_id;
    QString m_error;
};

} // namespace

Result<Edited> OpenSm::edit(const FileSet& files, const Snapshot& snapshot, const Edit& edit) const
{
    return Editor(files, snapshot).run(edit);
}

} // namespace heddle::policy::opensm
