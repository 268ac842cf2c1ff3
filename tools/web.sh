#!/bin/sh
# Builds the browser version into a folder that any web server can serve.
# Usage: tools/web.sh FOLDER
set -eu
out=$1
export GOOS=js GOARCH=wasm
mkdir -p "$out"
go build -trimpath -ldflags '-s -w' -o "$out/tiptoe.wasm" .
gzip -n <"$out/tiptoe.wasm" >"$out/tiptoe.bin"
rm "$out/tiptoe.wasm"
cat "$(go env GOROOT)/lib/wasm/wasm_exec.js" >"$out/wasm_exec.js"
sed "s/GAME_BYTES/$(wc -c <"$out/tiptoe.bin")/" assets/web/index.html >"$out/index.html"
cp LICENSE "$out/LICENSE.txt"
sh tools/notices.sh >"$out/NOTICES.txt"
