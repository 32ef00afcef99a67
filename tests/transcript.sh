#!/usr/bin/env bash
# transcript.sh DIRECTORY FILE...: runs the transcripts, with the takeaway in DIRECTORY. transcripts/README.md gives their
# format. examples.sh sources this file, to read and compare the manual's examples in the same way.
set -euo pipefail
COMMAND_DIRECTORY=$(cd "${1:?usage: transcript.sh DIRECTORY FILE...}" && pwd)
export COMMAND_DIRECTORY PATH=$COMMAND_DIRECTORY:$PATH
work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
passed=0 failed=0

# start_case FILE:LINE COMMAND: until more is read, it must succeed and print nothing.
start_case() {
    place=$1 command=$2 output='' output_parts=() stderr_parts=() status=0
}

# add_expectation LINE: a line of output, or one of the forms in brackets.
add_expectation() {
    local quoted='^\[(output is|output has|stderr has) "(.+)"\]$' exits='^\[exit ([0-9]+)\]$' text
    if [[ $1 =~ $quoted ]]; then
        printf -v text %b "${BASH_REMATCH[2]}"
        case ${BASH_REMATCH[1]} in
        'output is') output+=$text ;;
        'output has') output_parts+=("$text") ;;
        'stderr has') stderr_parts+=("$text") ;;
        esac
    elif [[ $1 =~ $exits ]]; then
        status=${BASH_REMATCH[1]}
    else
        output+=$1$'\n'
    fi
}

# read_transcript FILE RUN: calls the function RUN on each case.
read_transcript() {
    local line number=0 block='' setup='' command=''
    while IFS= read -r line || [[ $line ]]; do
        number=$((number + 1))
        if [[ $line == '```'* ]]; then
            [[ -z $command ]] || "$2"
            command='' block=${line#'```'}
        elif [[ $block == 'sh setup' ]]; then
            setup+=$line$'\n'
        elif [[ $block == console && $command == *\\ ]]; then
            command+=$'\n'$line
        elif [[ $block == console && $line == '$ '* ]]; then
            [[ -z $command ]] || "$2"
            start_case "$1:$number" "${line#'$ '}"
        elif [[ $command ]]; then
            add_expectation "$line"
        elif [[ $block == console || -z $block && $line == '$ '* ]]; then
            report "$1:$number" "$line" "a case starts with '\$ ', inside a console block"
        fi
    done <"$1"
    [[ -z $block ]] || report "$1:$number" "$command" "the last block isn't closed"
}

# report FILE:LINE COMMAND FAULT...
report() {
    failed=$((failed + 1))
    printf '%s: $ %s\n' "$1" "$2"
    printf '%s\n' "${@:3}" ''
}

# check_case PROGRAM...: runs it, and compares what it does with what the case expects. The timeout is against hangs.
check_case() {
    local got_output got_stderr got_status=0 part faults=()
    timeout 300 "$@" >"$work/output" 2>"$work/stderr" </dev/null || got_status=$?
    IFS= read -rd '' got_output <"$work/output" || true
    IFS= read -rd '' got_stderr <"$work/stderr" || true
    ((got_status == status)) || faults+=("the exit status is $got_status, not $status")
    if [[ ($output || ${#output_parts[@]} == 0) && $got_output != "$output" ]]; then
        faults+=("$(diff -u -L expected -L output <(printf %s "$output") "$work/output" | head -n 40 || true)")
    fi
    for part in ${output_parts[@]+"${output_parts[@]}"}; do
        [[ $got_output == *"$part"* ]] || faults+=("the output lacks \"$part\":" "${got_output:0:3000}")
    done
    for part in ${stderr_parts[@]+"${stderr_parts[@]}"}; do
        [[ $got_stderr == *"$part"* ]] || faults+=("stderr lacks \"$part\"")
    done
    [[ ${#stderr_parts[@]} != 0 || -z $got_stderr ]] || faults+=("stderr isn't empty")
    if ((${#faults[@]})); then
        report "$place" "$command" "${faults[@]}" ${got_stderr:+"stderr: ${got_stderr:0:3000}"}
    else
        passed=$((passed + 1))
    fi
}

run_in_new_folder() {
    local folder=$work/case-$((passed + failed))
    mkdir "$folder"
    cd "$folder"
    check_case bash -c "$setup$command"
    cd "$OLDPWD"
}

summarize() {
    echo "$passed passed, $failed failed"
    ((passed > 0 && failed == 0))
}

if [[ $0 == "${BASH_SOURCE[0]}" ]]; then
    for file in "${@:2}"; do
        read_transcript "$file" run_in_new_folder
    done
    summarize
fi
