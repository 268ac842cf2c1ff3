package levels_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tiptoe/ai/dice"
	"tiptoe/levels"
)

func BenchmarkFortress(b *testing.B) {
	for b.Loop() {
		open(b, "fortress", own)
	}
}

func BenchmarkCity(b *testing.B) {
	for _, guards := range []int{1000, 10_000, 100_000, 250_000} {
		b.Run(fmt.Sprint(guards), func(b *testing.B) {
			for b.Loop() {
				open(b, "city", levels.Options{Seed: 1, Guards: guards})
			}
		})
	}
}

func BenchmarkSaving100000Guards(b *testing.B) {
	level := open(b, "city", levels.Options{Seed: 1, Guards: 100_000})
	text := levels.Marshal(level)
	b.Run("Marshal", func(b *testing.B) {
		for b.Loop() {
			levels.Marshal(level)
		}
	})
	b.Run("Parse", func(b *testing.B) {
		for b.Loop() {
			if _, err := levels.Parse("city.yaml", text, nil, own); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// BenchmarkFormats loads the same walls from each format, with no guards.
func BenchmarkFormats(b *testing.B) {
	for _, side := range []int{64, 2048} {
		for name, text := range allFormats(b, side) {
			fsys := fstest.MapFS{name: {Data: []byte(text)}}
			b.Run(fmt.Sprint(side, "/", name), func(b *testing.B) {
				for b.Loop() {
					if _, err := levels.OpenFS(fsys, name, own); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func allFormats(b *testing.B, side int) folder {
	roll := dice.New(1)
	gids := make([]uint32, side*side)
	for i := range gids {
		gids[i] = uint32(roll.Intn(5) / 4)
	}
	write := func(indent, floor, wall string) string {
		var out strings.Builder
		for row := range slices.Chunk(gids, side) {
			out.WriteString(indent)
			for _, gid := range row {
				out.WriteString([]string{floor, wall}[gid])
			}
			out.WriteByte('\n')
		}
		return out.String()
	}
	csv := strings.TrimSuffix(write("", "0,", "1,"), ",\n")
	files := folder{
		"l.txt": write("", ".", "#"), "l.yaml": "map: |\n" + write("  ", ".", "#"),
		"l.map":   fmt.Sprintf("type octile\nheight %d\nwidth %[1]d\nmap\n%s", side, write("", ".", "@")),
		"csv.tmx": tmx(side, side, csvLayer("walls", csv)),
		"xml.tmx": tmx(side, side, `<layer name="walls"><data>`+write("", "<tile/>", `<tile gid="1"/>`)+"</data></layer>"),
		"l.tmj":   tmj(side, side, `{"type":"tilelayer","name":"walls","data":[`+csv+"]}"),
	}
	for _, compression := range []string{"", "gzip", "zlib", "zstd"} {
		files["base64"+compression+".tmx"] = tmx(side, side, packedLayer(compression, packed(b, compression, gids)))
	}
	return files
}

func BenchmarkDrawing512PixelsOfArt(b *testing.B) {
	for _, side := range []int{64, 2048} {
		level := folder{"t.png": noise(b, 10, 10), "l.tmx": tmx(side, side,
			`<tileset firstgid="1" tilewidth="10" tileheight="10"><image source="t.png"/></tileset>`+csvLayer("a", strings.Repeat("1,", side*side))),
		}.load(b, "l.tmx")
		part := image.NewRGBA(image.Rect(100, 100, 612, 612))
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			for b.Loop() {
				level.Art.Draw(part)
			}
		})
	}
}
