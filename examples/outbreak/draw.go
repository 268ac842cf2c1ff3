package main

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
	"tiptoe/sense"
)

func sideColor(side sense.Team) ui.Color {
	return [...]ui.Color{healthy: ui.Player, infected: ui.Danger}[side]
}

type painter struct {
	paint.Batch
	fonts ui.Fonts
}

func (p *painter) draw(screen *ebiten.Image, c *crowds, camera paint.Camera) {
	screen.Fill(ui.Night)
	p.Ring(camera.ToScreen(square()), 8*camera.Zoom, 0.4*camera.Zoom, ui.Deep)
	for _, house := range c.town.houses {
		p.house(house, camera)
	}
	for _, id := range c.AllAgents() {
		p.person(c, id, camera)
	}
	p.score(screen, c)
}

func (p *painter) house(tiles image.Rectangle, camera paint.Camera) {
	corner, far := geom.C(tiles.Min.X, tiles.Min.Y), geom.C(tiles.Max.X, tiles.Max.Y)
	roof := camera.RectToScreen(geom.Rect{Min: corner.Vec(), Max: far.Vec()})
	p.Box(paint.BoxOf(roof, 0.4*camera.Zoom), ui.Steel)
	p.Box(paint.BoxOf(roof.Grow(-0.18*camera.Zoom), 0.3*camera.Zoom), ui.Slate)
	for i := range (tiles.Dx() - 2) * (tiles.Dy() - 2) {
		window, ink := corner.Add(geom.C(1+i%(tiles.Dx()-2), 1+i/(tiles.Dx()-2))), ui.Deep
		if paint.Scatter(window) < 0.25 {
			ink = ui.Lamp.Fade(0.7)
		}
		p.Box(paint.Box{Center: camera.ToScreen(window.Center()), Half: geom.V(0.24, 0.24).Scale(camera.Zoom)}, ink)
	}
}

// person draws a dot whose tail grows with its speed, in a ripple if it has just changed sides.
func (p *painter) person(c *crowds, id fact.ID, camera paint.Camera) {
	pose, speed, tile := c.Poses.Of(id), c.Nav.Speed(id), camera.Zoom
	at := camera.ToScreen(pose.Place)
	ink := sideColor(c.Senses.Team(id))
	if turned, ever := c.turned.Value(id); ever && c.Now-turned < fact.Second {
		age := float32(c.Now-turned) / float32(fact.Second)
		p.Ring(at, (0.3+1.3*paint.EaseOut(age))*tile, 0.15*tile, ink.Fade(0.8*(1-age)))
	}
	p.Line(at, at.Sub(pose.Facing.Scale(0.4*speed*tile)), 0.3*tile, ink.Fade(0.25))
	p.Disc(at, 0.25*tile, ink.Mix(ui.Night, 0.3).Mix(ink.Mix(ui.Paper, 0.35), paint.Ramp(1.5, 3, speed)))
}

// score draws a bar that the crowds share by their sizes.
func (p *painter) score(screen *ebiten.Image, c *crowds) {
	well, sick := c.count(healthy), c.count(infected)
	x, y := float32(screen.Bounds().Dx())/2, float32(screen.Bounds().Dy())-72
	split := geom.V(x-190+380*float32(well)/float32(well+sick), y+12)
	p.Box(paint.Box{Center: geom.V(x, y), Half: geom.V(208, 26), Round: 10}, ui.Deep)
	p.Line(geom.V(x-190, y+12), split, 6, ui.Player)
	p.Line(split, geom.V(x+190, y+12), 6, ui.Danger)
	p.Flush(screen)
	p.fonts.Pen(ui.Bold, 15, ui.Player).Draw(screen, fmt.Sprint(well, " healthy"), x-192, y-8)
	p.fonts.Pen(ui.Regular, 12, ui.Muted).Centered().Draw(screen, "Click: infect    F1: overlay", x, y-8)
	p.fonts.Pen(ui.Bold, 15, ui.Danger).Right().Draw(screen, fmt.Sprint(sick, " infected"), x+192, y-8)
}
