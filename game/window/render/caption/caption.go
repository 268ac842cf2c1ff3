// Package caption draws text that seldom changes. Each text is laid out and
// painted once, so showing it again costs one quad and allocates nothing.
package caption

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
)

// keptFlushes is how long a caption outlives its last use.
const keptFlushes = 600

// Style is how a text is set. Sizes are in pixels.
type Style struct {
	Font ui.Font
	Size float32
	// Width and Lines bound the text, which is wrapped and then cut short.
	Width float32
	Lines int
}

// Caption is a painted text.
type Caption struct {
	// Size is in pixels.
	Size geom.Vec

	image *ebiten.Image
	used  int
}

type key struct {
	style   Style
	text    string
	numbers [2]int
	count   int
}

type placed struct {
	image *ebiten.Image
	at    geom.Cell
	ink   ui.Color
}

// Cache makes captions and draws them. The zero value is ready.
type Cache struct {
	fonts    ui.Fonts
	captions map[key]*Caption
	queue    []placed
	flushes  int
}

// Text returns the caption of a plain text. It is good until the next Flush.
func (p *Cache) Text(style Style, text string) *Caption { return p.find(key{style: style, text: text}) }

// Numbers returns the caption of a format with one or two integers.
func (p *Cache) Numbers(style Style, format string, numbers ...int) *Caption {
	k := key{style: style, text: format}
	k.count = copy(k.numbers[:], numbers)
	return p.find(k)
}

func (p *Cache) find(k key) *Caption {
	c := p.captions[k]
	if c == nil {
		if p.captions == nil {
			p.captions = map[key]*Caption{}
		}
		c = p.paint(k)
		p.captions[k] = c
	}
	c.used = p.flushes
	return c
}

func (p *Cache) paint(k key) *Caption {
	switch k.count {
	case 1:
		k.text = fmt.Sprintf(k.text, k.numbers[0])
	case 2:
		k.text = fmt.Sprintf(k.text, k.numbers[0], k.numbers[1])
	}
	pen := p.fonts.Pen(k.style.Font, k.style.Size, 0xffffffff)
	lines := pen.Wrap(k.text, int(k.style.Width), k.style.Lines)
	size := pen.Size(lines)
	size = image.Pt(size.X+1, max(size.Y, pen.Height()))
	c := &Caption{Size: geom.V(float32(size.X), float32(size.Y)), image: ebiten.NewImage(size.X, size.Y)}
	pen.DrawLines(c.image, lines, c.image.Bounds())
	return c
}

// Put queues a caption with the middle of its left edge at a point, rounded to whole pixels.
func (p *Cache) Put(c *Caption, left geom.Vec, ink ui.Color) {
	p.queue = append(p.queue, placed{c.image, left.Add(geom.V(0.5, 0.5-c.Size.Y/2)).Cell(), ink})
}

// Center queues a caption round a point.
func (p *Cache) Center(c *Caption, middle geom.Vec, ink ui.Color) {
	p.Put(c, middle.Sub(geom.V(c.Size.X/2, 0)), ink)
}

// Flush draws what is queued, and forgets captions that have long been unused.
func (p *Cache) Flush(dst *ebiten.Image) {
	for _, q := range p.queue {
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(float64(q.at.X), float64(q.at.Y))
		r, g, b, a := q.ink.RGBA()
		options.ColorScale.Scale(float32(r)/0xffff, float32(g)/0xffff, float32(b)/0xffff, float32(a)/0xffff)
		dst.DrawImage(q.image, &options)
	}
	p.queue = p.queue[:0]
	p.flushes++
	for k, c := range p.captions {
		if p.flushes-c.used > keptFlushes {
			c.image.Deallocate()
			delete(p.captions, k)
		}
	}
}
