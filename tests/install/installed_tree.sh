#!/usr/bin/env bash
# Installs a build under a path with spaces and uses what it finds there. Usage: installed_tree.sh CMAKE BUILD CONFIG
set -euxo pipefail

scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT
prefix="$scratch/a prefix"
env -u DESTDIR "$1" --install "$2" --config "$3" --prefix "$prefix"
cd "$scratch"

[[ $(QT_QPA_PLATFORM=offscreen "$prefix/bin/chalkgrid" --version) == chalkgrid\ [0-9]* ]]
# Through a link, as from a folder on the PATH, it still finds chalkgrid-tools.
ln -s "$prefix/bin/chalkgrid-cli" cli
./cli check tictactoe -- ./cli tictactoe

page=$(sed 's/\\-/-/g' "$prefix/share/man/man1/chalkgrid-cli.1")
commands=$(./cli --help | grep -oE '^  [a-z]+')
for command in $commands; do
    section=$(sed -n "/^\.SS $command\$/,/^\.S[SH] /p" <<<"$page")
    [[ $section == *"chalkgrid-cli $command"* ]]
    for option in $(./cli "$command" --help | grep -oE -- '--[a-z-]+'); do
        [[ $option == --help || $section == *"$option"* ]]
    done
done
grep -q '^\.TH CHALKGRID 1 .*"Chalkgrid [0-9]' "$prefix/share/man/man1/chalkgrid.1"

entry=$prefix/share/applications/chalkgrid.desktop
complaints=$(desktop-file-validate "$entry")
[[ -z $complaints ]]
[[ -f $prefix/share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg ]]
# The desktop's two steps from a file's name to a program.
type=$(awk -F: '$3 == "*.chalkgrid" { print $2 }' "$prefix/share/mime/globs2")
grep -qxF "$type=chalkgrid.desktop;" "$prefix/share/applications/mimeinfo.cache"
