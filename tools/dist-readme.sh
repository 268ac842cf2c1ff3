#!/bin/sh
# Prints the README of the archive that GOOS and GOARCH select.
# Usage: tools/dist-readme.sh VERSION
set -eu
case $GOOS in
linux)
	system=Linux program=./tiptoe folder='~/.config/tiptoe'
	start='In a terminal in this folder, run:

    ./tiptoe

It needs glibc, X11 (or XWayland) and OpenGL, which a desktop has. On Debian
and Ubuntu the packages are libx11-6, libegl1, libgles2 and libgl1-mesa-dri.'
	;;
darwin)
	system=macOS program=./tiptoe folder='~/Library/Application Support/tiptoe'
	start='The program is not signed, so Gatekeeper stops it at first. In Terminal, go to
this folder, clear the mark that the download left, and run it:

    xattr -d com.apple.quarantine tiptoe
    ./tiptoe

Or double-click tiptoe and close the warning, then choose Open Anyway under
System Settings > Privacy & Security.'
	;;
windows)
	system=Windows program='.\tiptoe.exe' folder='%AppData%\tiptoe'
	start='Extract the whole archive, then double-click tiptoe.exe. To play a level file,
drag it onto tiptoe.exe.

The program is not signed, so SmartScreen may stop it at first. Choose More
info, then Run anyway.'
	;;
esac
cat <<END
Tiptoe $1 for $system ($GOARCH)

A top-down stealth game, and a laboratory for the AI inside it.

STARTING

$start

The program needs no other file of this folder, and installs nothing. It keeps
your settings, results and levels in $folder.

PLAYING

Choose Play, and start with the tutorial. Move with W A S D, sneak with C, run
with Shift and pause with Esc. F1 shows what the guards are thinking. Drop a
level file on the window to play it.

FROM A TERMINAL

    $program examples/tiled/starter.tmx
    $program -check examples/tiled/starter.tmx
    $program -test examples/guards
    $program -help

ALSO HERE

    docs/            The manual; start with playing.md. Where it says
                     "go run .", type "$program".
    examples/        A Tiled project, and guards made from files alone
    assets/trees/    The game's own guards, to read and copy
    CHANGELOG.md     What changed, and how to upgrade
    LICENSE          Tiptoe's licence; NOTICES.txt has those of its libraries
END
