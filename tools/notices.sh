#!/bin/sh
# Prints the licences of Go and of every module in the build that GOOS and GOARCH select.
set -eu
{
	echo "Go|$(go env GOROOT)"
	go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}|{{.Dir}}{{end}}{{end}}' . | sort -u
} | while IFS='|' read -r name folder; do
	for licence in "$folder"/LICEN[CS]E* "$folder"/NOTICE* "$folder"/font/gofont/ttfs/README; do
		[ ! -f "$licence" ] || { printf '\n==== %s ====\n\n' "$name" && cat "$licence"; }
	done
done
