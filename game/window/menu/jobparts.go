package menu

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/art"
	"tiptoe/game/window/render/paint"
	"tiptoe/game/window/settings"
	"tiptoe/levels"
)

// icons draws the game's emblems on a menu. The zero value is ready.
type icons struct{ batch paint.Batch }

// draw paints an emblem of some pixels in the square at the left end of a line.
func (i *icons) draw(dst *ebiten.Image, line image.Rectangle, size int, emblem func(art.Pen)) {
	emblem(art.NewPen(&i.batch, geom.V(float32(line.Min.X+line.Dy()/2), float32(line.Min.Y+line.Max.Y)/2), float32(size)))
	i.batch.Flush(dst)
}

// item paints a line of text after an emblem.
func (i *icons) item(dst *ebiten.Image, line image.Rectangle, pen ui.Pen, words string, emblem func(art.Pen)) {
	i.draw(dst, line, line.Dy()*3/4, emblem)
	line.Min.X += line.Dy() * 5 / 4
	pen.DrawIn(dst, words, line)
}

// itemHeight is that of a line with an emblem, in points.
const itemHeight = 24

func star(earned bool) func(art.Pen) { return func(p art.Pen) { p.Star(earned) } }

func challengeLabel(c levels.Challenge, job levels.Job) string {
	if c == levels.UnderPar {
		return "Finish within " + ui.ClockTime(job.Par)
	}
	return c.Label()
}

func challengePen(t *ui.Theme, earned bool) ui.Pen {
	if earned {
		return t.Small.In(ui.Paper)
	}
	return t.Small
}

// Describe words a result, as "Ghost in 2:05".
func Describe(r settings.Result) string {
	return fmt.Sprintf("%s in %s", r.Rating, ui.ClockTime(fact.Tick(r.Ticks)))
}

// lootOf returns what all of a level's loot is worth, and how many pieces may be left.
func lootOf(level *levels.Level) (value, optional int) {
	for _, thing := range level.Things {
		if value += thing.Value; thing.Optional {
			optional++
		}
	}
	return value, optional
}
