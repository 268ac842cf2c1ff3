package track_test

import (
	"bytes"
	"compress/flate"
	"io"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/track"
	"tiptoe/levels"
)

// FuzzClip packs the text itself, as few changes to packed bytes would get past the decompression.
func FuzzClip(f *testing.F) {
	first := must(replay.Open("../replay/testdata/won-0.1.1.replay")).Track.Since(0)[0]
	f.Add(must(io.ReadAll(flate.NewReader(bytes.NewReader(first.Data)))))
	f.Add([]byte(`{"guards":[null,{}],"tiles":[{"value":[{"at":{"X":-1},"tile":9}]}],"props":[{"value":[{"thing":{"Kind":"door"}}]}],"open":[{"value":[7]}]}`))
	level, packer := must(levels.Parse("l.yaml", []byte(crossing), nil, levels.Options{Guards: levels.OwnGuards})), must(flate.NewWriter(nil, flate.NoCompression))
	f.Fuzz(func(t *testing.T, text []byte) {
		var packed bytes.Buffer
		packer.Reset(&packed)
		if _, _ = packer.Write(text); packer.Close() != nil {
			t.Fatal("the clip cannot be packed")
		}
		var chunks track.Track
		chunks.Add(track.Chunk{To: 59, Data: packed.Bytes()})
		scene := track.NewPlayback(chunks, level)
		for _, tick := range []fact.Tick{0, 31, 59, 7} {
			if scene.Seek(tick) != nil {
				return
			}
			for _, prop := range scene.PropsIn(geom.Rect{Min: geom.V(-1e9, -1e9), Max: geom.V(1e9, 1e9)}, nil) {
				if !level.Contains(prop.At) {
					t.Errorf("a %s is off the map, at %v", prop.Kind, prop.At)
				}
			}
			if light := scene.World().Light(geom.V(7.5, 2.5)); !(light >= 0 && light <= 1) || scene.Status().Outcome().Result == "" {
				t.Errorf("the light is %v and the outcome %v", light, scene.Status().Outcome())
			}
		}
	})
}
