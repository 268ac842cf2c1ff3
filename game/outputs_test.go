package game

import (
	"bytes"
	"compress/gzip"
	"errors"
	"image"
	"image/png"
	"io"
	"strings"
	"testing"
)

func zipped(t *testing.T, text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := io.WriteString(w, text)
	if err = errors.Join(err, w.Flush()); err != nil { // Not closed, as a killed run leaves it.
		t.Fatal(err)
	}
	return packed.String()
}

func TestAnOutputReplacesOnlyAFileOfItsOwnKind(t *testing.T) {
	commands := map[string]string{
		"trace": "-bench -ticks 1 -trace", "replay": "-bench -ticks 1 -record", "picture": "-check -png", "profile": "-check -cpuprofile",
	}
	run := func(kind string) outcome { return tiptoe(strings.Fields(commands[kind] + " out yard.yaml")...) }
	// Each older file maps to its kind.
	older := map[string]string{"{": "", "my notes": "", zipped(t, "an archive"): "", oldReplay: "replay"}
	for kind := range commands {
		inFolder(t, map[string]string{"yard.yaml": yard, "out": ""})
		if o := run(kind); o.status != done {
			t.Fatalf("%s over an empty file: %+v", kind, o)
		}
		older[read(t, "out")] = kind
	}
	for content, olderKind := range older {
		for kind := range commands {
			inFolder(t, map[string]string{"yard.yaml": yard, "out": content})
			o := run(kind)
			refused := o.status == badUsage && strings.Contains(o.stderr, "would write over out") && read(t, "out") == content
			if kind == olderKind && o.status != done || kind != olderKind && !refused {
				t.Errorf("a %s over %.20q: %+v", kind, content, o)
			}
		}
	}
}

func TestAnOutputNeverReplacesAFileOfTheLevel(t *testing.T) {
	var tiles bytes.Buffer
	if err := png.Encode(&tiles, image.NewRGBA(image.Rect(0, 0, 8, 8))); err != nil {
		t.Fatal(err)
	}
	tiled := func(picture string) string {
		return `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
			<tileset firstgid="1" tilewidth="8" tileheight="8" tilecount="1" columns="1"><image source="` + picture + `" width="8" height="8"/></tileset>
			<layer name="floor" width="2" height="1"><data encoding="csv">1,1</data></layer></map>`
	}
	inFolder(t, map[string]string{"bank.tmx": tiled("bank.png"), "bank.png": tiles.String(), "blank.tmx": tiled("blank.png"), "blank.png": ""})
	for _, args := range []string{
		"-check bank.tmx -png ./bank.png", "-check blank.tmx -cpuprofile blank.png",
		"-bench blank.tmx -trace blank.png", "-bench blank.tmx -record blank.png", "-mute blank.tmx -trace blank.png",
	} {
		o := tiptoe(strings.Fields(args)...)
		if o.status != badUsage || !strings.Contains(o.stderr, "is part of the level") || read(t, "bank.png")+read(t, "blank.png") != tiles.String() {
			t.Errorf("%s: %+v", args, o)
		}
	}
}
