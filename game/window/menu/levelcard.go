package menu

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/ui"
	"tiptoe/game/window/settings"
)

// The sizes of the level menu, in points: a row of the list, the page beside it, and the plan on that page.
const (
	rowWidth, rowHeight   = 350, 36
	pageWidth, planHeight = 490, 150
	// A small window has tiles instead, each with a small plan.
	tileHeight, tilePlanWidth = 68, 84
)

// levelCard draws what is known of a level: as a row of the list and the page beside it, or as a tile.
type levelCard struct {
	preview
	theme   *ui.Theme
	results *settings.Settings
	marks   *icons
	// number is its place in the campaign, in which the tutorial is 0.
	number int
	plan   *ebiten.Image
}

func (c *levelCard) show(p preview) {
	if c.preview = p; p.thumbnail != nil {
		c.plan = ebiten.NewImageFromImage(p.thumbnail)
	}
}

func (c *levelCard) key() settings.Level { return c.resultKey.At(c.results.Skill) }

func (c *levelCard) paintRow(dst *ebiten.Image, area image.Rectangle) {
	t := c.theme
	area.Min.X, area.Max.X = area.Min.X+t.Px(12), area.Max.X-t.Px(8)
	if c.Campaign {
		if c.number > 0 {
			t.Small.In(ui.Faint).DrawIn(dst, strconv.Itoa(c.number), area)
		}
		if c.number > 0 || !t.Compact() {
			area.Min.X += t.Px(20)
		}
	}
	progress, side := c.results.ProgressOn(c.key()), t.Px(18)
	for i := range c.job.Challenges {
		area.Max.X -= side
		box := image.Rect(0, 0, side, side).Add(image.Pt(area.Max.X, area.Min.Y+(area.Dy()-side)/2))
		c.marks.draw(dst, box, t.Px(16), star(progress.Has(c.job.Challenges[len(c.job.Challenges)-1-i])))
	}
	best, won := c.results.BestOf(c.key())
	if !won && c.Campaign && c.number == 0 {
		best.Rating = "Start here"
	}
	area.Max.X -= t.Px(6)
	t.Strong.DrawIn(dst, c.Title, area)
	if area.Min.X += t.Strong.Width(c.Title) + t.Px(8); area.Dx() >= t.Small.Width(best.Rating) {
		t.Small.In(ui.Loot).Right().DrawIn(dst, best.Rating, area)
	}
}

// paintTile draws the plan, and beside it the row above the best run or the brief.
func (c *levelCard) paintTile(dst *ebiten.Image, area image.Rectangle) {
	t := c.theme
	plan := area.Inset(t.Px(5))
	plan.Max.X = plan.Min.X + t.Px(tilePlanWidth)
	framed(t, dst, plan, c.plan)
	area.Min.X = plan.Max.X
	c.paintRow(dst, image.Rect(area.Min.X, area.Min.Y+t.Px(6), area.Max.X, area.Min.Y+t.Px(36)))
	pen, words := t.Small, c.Brief
	if _, won := c.results.BestOf(c.key()); won {
		words = c.record()
	} else if c.broken {
		pen = pen.In(ui.Danger)
	}
	pen.DrawIn(dst, words, image.Rect(area.Min.X+t.Px(12), area.Min.Y+t.Px(36), area.Max.X-t.Px(8), area.Max.Y-t.Px(8)))
}

func (c *levelCard) paintPage(dst *ebiten.Image, area image.Rectangle) {
	t := c.theme
	take := func(pixels int) image.Rectangle {
		part := image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Min.Y+pixels)
		area.Min.Y += pixels
		return part
	}
	write := func(pen ui.Pen, words string, limit int) {
		if words != "" {
			lines := t.Wrap(pen, words, area.Dx(), limit)
			pen.DrawLines(dst, lines, take(len(lines)*pen.Height()+t.Px(5)))
		}
	}
	framed(t, dst, take(t.Px(planHeight)), c.plan)
	take(t.Px(8))
	if c.broken {
		write(t.Body.In(ui.Danger), c.Brief, 2)
		return
	}
	write(t.Body, c.Brief, 2)
	if _, won := c.results.BestOf(c.key()); won {
		write(t.Small.In(ui.Lamp), c.job.Debrief, 3)
	}
	write(t.Small.In(ui.Loot), c.record(), 1)
	if earlier, won := c.results.EarlierBestOf(c.resultKey); won {
		write(t.Small, "On the earlier version of this job: "+Describe(earlier), 1)
	}
	progress := c.results.ProgressOn(c.key())
	for _, challenge := range c.job.Challenges {
		earned := progress.Has(challenge)
		c.marks.item(dst, take(t.Px(itemHeight)), challengePen(t, earned), challengeLabel(challenge, c.job), star(earned))
	}
}

// record words the best run, the par time and the haul, as far as there are any.
func (c *levelCard) record() string {
	var parts []string
	if best, won := c.results.BestOf(c.key()); won {
		parts = append(parts, "Best: "+Describe(best))
	}
	if c.job.Par > 0 {
		parts = append(parts, "Par "+ui.ClockTime(c.job.Par))
	}
	if c.value > 0 {
		parts = append(parts, fmt.Sprintf("Haul %d of %d", c.results.ProgressOn(c.key()).Haul, c.value))
	}
	return strings.Join(parts, "  ·  ")
}
