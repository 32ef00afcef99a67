# zsh complete.zsh SHELL: types each line of the input into an interactive bash or zsh that has takeaway's completion,
# and prints the command line that results. Tab completes, and Ctrl-T inserts every match.
zmodload zsh/zpty
completions=${0:A:h:h}/completions

# Reads the screen as far as a line with this mark, and leaves what follows the mark in $line.
await() {
    until [[ $line == *$1* ]]; do
        zpty -r shell line || exit
    done
    line=${${line#*$1}%%$'\r'*}
}

export TERM=vt100 INPUTRC=/dev/null HISTFILE=/dev/null
if [[ $1 == bash ]]; then
    zpty shell bash --norc -i
    zpty -w shell "source ${(q)completions}/takeaway.bash; bind '\"\\C-t\": insert-completions'"
else
    zpty shell zsh -f -i
    zpty -w shell "fpath=(${(q)completions} \$fpath); autoload compinit; compinit -u -D; bindkey -e"
    zpty -w shell "every() { _main_complete; compstate[insert]=all }; zle -C every complete-word every; bindkey '^T' every"
fi
# The marks are typed with quotes inside, so that their echo isn't taken for them.
zpty -w shell "set -o noglob; PS1='<'ready\$'>\\n'"
while IFS= read -r keys; do
    await '<ready>'
    zpty -w shell "$keys"$'\C-a'"echo '<'typed'>'"
    await '<typed>'
    print -r -- $line
done
zpty -d shell
