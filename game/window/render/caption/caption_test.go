package caption_test

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/window/render/caption"
)

func style() caption.Style { return caption.Style{Size: 14, Width: 200, Lines: 3} }

func TestALongTextIsWrappedAndCutShort(t *testing.T) {
	var cache caption.Cache
	line := cache.Text(style(), "100% plain").Size
	long := cache.Text(style(), strings.Repeat("Stay out of the light. ", 500)).Size
	if long.X > 201 || long.Y != 3*line.Y {
		t.Errorf("a long text is %v and a line %v", long, line)
	}
}

func TestACaptionIsKeptWhileUsedAndThenForgotten(t *testing.T) {
	var cache caption.Cache
	screen := ebiten.NewImage(8, 8)
	used, idle := cache.Numbers(style(), "%d of %d", 1, 3), cache.Numbers(style(), "%d of %d", 0, 3)
	if allocs := testing.AllocsPerRun(1000, func() {
		if cache.Numbers(style(), "%d of %d", 1, 3) != used {
			t.Fatal("a caption in use was painted again")
		}
		cache.Flush(screen)
	}); allocs > 0 {
		t.Errorf("%v allocations a frame", allocs)
	}
	if cache.Numbers(style(), "%d of %d", 0, 3) == idle {
		t.Error("an idle caption was kept")
	}
}
