package levels_test

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"tiptoe/levels"
)

// hugePNG is a small PNG whose header claims a size.
func hugePNG(t *testing.T, width, height uint32) string {
	data := []byte(noise(t, 1, 1))
	binary.BigEndian.PutUint32(data[16:], width)
	binary.BigEndian.PutUint32(data[20:], height)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return string(data)
}

func TestJustPastALimitIsRefusedByNameAndInLittleMemory(t *testing.T) {
	const size, depth, bytes = "limit of 2048 x 2048", "limit of 64 levels", "64 MiB"
	full := packedLayer("zstd", packed(t, "zstd", make([]uint32, 2048*2048)))
	aliases := "a0: &a0 [" + strings.Repeat("xxxxxxxx,", 9) + "x]\n"
	for i := 1; i < 9; i++ {
		aliases += fmt.Sprintf("a%d: &a%d [%s*a%d]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9), i-1)
	}
	chunk := func(x int) string { return fmt.Sprintf(`<chunk x="%d" width="1" height="1">1</chunk>`, x) }
	for name, c := range map[string]struct{ text, limit string }{
		"wide.txt":    {field(2049, 1), size},
		"tall.yaml":   {"map: |\n" + strings.Repeat("  .\n", 2049), size},
		"wide.map":    {"type octile\nheight 1\nwidth 2049\nmap\n", size},
		"tall.tmx":    {tmx(1, 2049, ""), size},
		"vast.tmj":    {tmj(2_000_000_000, 2_000_000_000, "{}"), size},
		"apart.tmx":   {infinite(tmx(1, 1, `<layer><data encoding="csv">`+chunk(-1024)+chunk(1024)+`</data></layer>`)), size},
		"guards.txt":  {strings.Repeat(strings.Repeat("G", 500)+"\n", 500) + "G.P", "limit of 250,000"},
		"bomb.tmx":    {tmx(2, 2, full), bytes},
		"layers.tmx":  {tmx(2048, 2048, strings.Repeat(full, 5)), bytes},
		"alias.yaml":  {aliases, bytes},
		"picture.tmx": {tmx(1, 1, `<imagelayer><image source="huge.png"/></imagelayer>`), bytes},
		"deep.yaml":   {"map: " + strings.Repeat("[", 65) + strings.Repeat("]", 65), depth},
		"deep.tmx":    {tmx(1, 1, strings.Repeat("<group>", 64)+strings.Repeat("</group>", 64)), depth},
		"deep.tmj":    {tmj(1, 1, strings.Repeat(`{"type":"group","layers":[`, 64)+strings.Repeat("]}", 64)), depth},
		"exits.tmx":   {tmx(2048, 2048, objects("", strings.Repeat(`<object class="exit" width="20000" height="20000"/>`, 3))), "limit of 600,000"},
		"many.tmj":    {tmj(1, 1, `{"objects":[`+strings.Repeat("{},", 600_001)+"{}]}"), "limit of 600,000"},
		"many.tmx":    {tmx(1, 1, objects("", `<object><polygon points="`+strings.Repeat("0,0 ", 8*600_000)+`"/></object>`)), "limit of 600,000"},
	} {
		t.Run(name, func(t *testing.T) {
			files := folder{name: c.text, "huge.png": hugePNG(t, 4096, 4097)}
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := files.open(name, own)
			runtime.ReadMemStats(&after)
			mentions(t, err, name, c.limit)
			if spent := after.TotalAlloc - before.TotalAlloc; spent > 400<<20 {
				t.Errorf("allocated %d MiB", spent>>20)
			}
		})
	}
	_, err := levels.Open("city", levels.Options{Guards: 250_001})
	mentions(t, err, "limit of 250,000")
}

func TestAtALimitALevelLoads(t *testing.T) {
	same(t, "width", load(t, "l.txt", field(2048, 1)).Width, 2048)
	same(t, "height", load(t, "l.tmx", tmx(1, 2048, strings.Repeat("<group>", 63)+strings.Repeat("</group>", 63))).Height, 2048)
}

func TestOnlyRegularLocalFilesOfAtMost64MiBAreRead(t *testing.T) {
	uses := func(tileset string) string {
		return tmx(1, 1, fmt.Sprintf(`<tileset firstgid="1" source="%s"/>`, tileset))
	}
	dir := folder{
		"big.txt": "", "folder.txt/x": "", "folder.tmx": uses("folder.txt"),
		"url.tmx": uses("file:///t.tsx"), "share.tmx": uses(`\\.\t.tsx`),
	}.write(t)
	if err := os.Truncate(filepath.Join(dir, "big.txt"), 64<<20+1); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"big.txt": "limit of 64 MiB", "folder.txt": "regular file", "folder.tmx": "regular file",
		"url.tmx": "nothing is fetched", "share.tmx": "nothing is fetched", "gone.txt": "does not exist",
	} {
		_, err := levels.Open(filepath.Join(dir, name), own)
		mentions(t, err, name, want)
	}
}
