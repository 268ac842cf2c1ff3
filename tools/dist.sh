#!/bin/sh
# Builds an archive for each desktop platform into a folder, with checksums.
# Usage: tools/dist.sh FOLDER [OS/ARCH ...]
set -eu
out=$1
shift
[ $# -gt 0 ] || set -- linux/amd64 linux/arm64 windows/amd64 windows/arm64 darwin/amd64 darwin/arm64
version=$(go run . -version | cut -d ' ' -f 2)
mkdir -p "$out"
for platform; do
	export GOOS="${platform%/*}" GOARCH="${platform#*/}" CGO_ENABLED=0
	name=tiptoe-$version-$(echo "$GOOS" | sed s/darwin/macos/)-$GOARCH
	rm -rf "${out:?}/$name" "$out/$name.zip"
	mkdir -p "$out/$name/assets" "$out/$name/examples"
	go build -trimpath -ldflags '-s -w' -o "$out/$name/tiptoe$(go env GOEXE)" .
	sh tools/dist-readme.sh "$version" >"$out/$name/README.txt"
	cp -R CHANGELOG.md LICENSE docs "$out/$name"
	rm -f "$out/$name"/docs/*.go
	cp -R assets/trees "$out/$name/assets"
	cp -R examples/tiled examples/guards "$out/$name/examples"
	sh tools/notices.sh >"$out/$name/NOTICES.txt"
	if [ "$GOOS" = windows ]; then
		(cd "$out" && zip -qr "$name.zip" "$name")
	else
		tar -C "$out" -czf "$out/$name.tar.gz" "$name"
	fi
	rm -r "${out:?}/$name"
done
cd "$out"
shasum -a 256 tiptoe-"$version"-* >SHA256SUMS
cat SHA256SUMS
