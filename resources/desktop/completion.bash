# Completion of pathwise-cli for bash. It reads the program's own help, and so always matches the program.

_pathwise_cli_words() {
    local program=$1 command=$2 previous=$3 current=$4 help line
    if [[ -z $command ]]; then
        "$program" --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p'
        echo --help --version
        return
    fi
    help=$(PATHWISE_LANGUAGE=en "$program" "$command" --help 2>/dev/null)
    if [[ $current == -* ]]; then
        sed -n 's/^  \(-[a-z], \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help"
        echo --help
    elif [[ $previous == --* ]]; then
        # An option with a fixed set of values ends its line with them, as in ": a, b (a remark) or c."
        line=$(grep -F -e " $previous " <<<"$help" | grep -E -e "^  (-., )?[a-z-]+ [A-Z]+ .*: ")
        [[ $line == "  $previous "* ]] && sed 's/.*: //; s/([^)]*)//g; s/\..*//; s/,/ /g; s/ or / /' <<<"$line"
    fi
}

_pathwise_cli() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command='' word
    [[ $COMP_CWORD -gt 1 ]] && command=${COMP_WORDS[1]}
    # Bash splits --format=csv into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $current == = ]] && current=''
    COMPREPLY=()
    while read -r word; do
        [[ -n $word && $word == "$current"* ]] && COMPREPLY+=("$word")
    done < <(_pathwise_cli_words "${COMP_WORDS[0]/#\~/$HOME}" "$command" "$previous" "$current" | tr ' ' '\n')
    return 0
}

# Where there are no words to offer, the shell offers files.
complete -o default -F _pathwise_cli pathwise-cli
