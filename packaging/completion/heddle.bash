# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Completes heddle and heddlectl. Commands, options and choices come from the program's own --help.

# Fills the caller's `commands`, and `options` with what each option takes: nothing, or such as FILE or NAME:{a,b}.
_heddle_read_help() {
    local line name
    commands=() options=()
    while IFS= read -r line; do
        if [[ $line =~ ^\ \ (-[-[:alnum:]]+(,\ ?-[-[:alnum:]]+)*)(\ \<?([^ >]+))? ]]; then
            for name in ${BASH_REMATCH[1]//,/ }; do
                options[$name]=${BASH_REMATCH[4]}
            done
        elif [[ $line =~ ^\ \ ([a-z][-a-z0-9]*)( |$) ]]; then
            commands+=("${BASH_REMATCH[1]}")
        fi
    done < <(QT_QPA_PLATFORM=offscreen "$@" --help 2>/dev/null)
}

_heddle() {
    local current=${COMP_WORDS[COMP_CWORD]#=} path=("${COMP_WORDS[0]/#\~/$HOME}") commands word wanted='' words='' i
    local -A options
    _heddle_read_help "${path[@]}"
    for ((i = 1; i < COMP_CWORD; i++)); do
        word=${COMP_WORDS[i]}
        if [[ $word == = ]]; then
            continue
        elif [[ $wanted ]]; then
            wanted=
        elif [[ $word == -- ]]; then
            ((i + 1 < COMP_CWORD)) || mapfile -t COMPREPLY < <(compgen -c -- "$current")
            return
        elif [[ $word == -* ]]; then
            wanted=${options[$word]-}
        elif [[ " ${commands[*]} " == *" $word "* ]]; then
            path+=("$word")
            _heddle_read_help "${path[@]}"
        fi
    done

    if [[ $wanted =~ \{(.*)\} ]]; then
        words=${BASH_REMATCH[1]//,/ }
    elif [[ $wanted ]]; then
        return # the shell offers files
    elif [[ $current == -* ]]; then
        words=${!options[*]}
    else
        words=${commands[*]}
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _heddle heddle heddlectl
