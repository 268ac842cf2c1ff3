package terrain

import (
	_ "embed" // For the shaders.
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
	"tiptoe/world"
)

var (
	//go:embed common.kage
	commonShader string
	//go:embed near.kage
	nearShader string
	//go:embed laid.kage
	laidShader string
	//go:embed far.kage
	farShader string
	//go:embed shade.kage
	shadeShader string
	//go:embed watch.kage
	watchShader string
)

var groundShader = nearShader + laidShader

// Ground draws one world at a time. The zero value is ready for [Ground.Use].
type Ground struct {
	world   world.Reader
	level   view.Level
	tileMap *tileMap
	picture *picture
	lamps   lamplight
	palette map[string]any
	// painted is set while the level's own picture is what the screen shows.
	painted bool
	// sight is the size of the screen. Its red is lamplight, and each other channel holds cones of one colour.
	sight                          ui.Buffer
	cones, near, far, shade, watch paint.Mesh
}

// Use sets the world to draw, and the level that it was made from. It costs
// nothing when they are those already in use.
func (g *Ground) Use(w world.Reader, level view.Level) {
	if w == g.world {
		return
	}
	if g.tileMap != nil {
		g.tileMap.release()
	}
	if level != g.level {
		g.picture = nil
		if level.Art() != nil {
			g.picture = newPicture(level.Art())
		}
	}
	g.world, g.level, g.tileMap = w, level, newTileMap(w, level)
	g.palette = uniforms(level.Palette())
	g.lamps.pools = map[world.LampID]*pool{}
}

// Detailed reports whether a view is close enough for patterns and exact shadows.
// Further out, tiles are flat colours with the light at their middles.
func Detailed(cam paint.Camera) bool {
	const leastZoom, mostTiles = 7, 40_000
	return cam.Zoom >= leastZoom && float32(cam.Width*cam.Height) <= mostTiles*cam.Zoom*cam.Zoom
}

// Draw covers the screen with the ground, and the cones that were added.
func (g *Ground) Draw(screen *ebiten.Image, cam paint.Camera) {
	g.tileMap.update(cam.View(), !Detailed(cam))
	g.sight.Fit(image.Pt(cam.Width, cam.Height), &ebiten.NewImageOptions{Unmanaged: true})
	g.sight.Clear()
	ink, mesh, shader := g.ink(cam.Zoom), &g.far, farShader
	if Detailed(cam) {
		g.lamps.draw(g.sight.Image, g.world, cam)
		ink.Custom[3], mesh, shader = 1, &g.near, groundShader
	}
	g.drawCones()
	width, height := g.world.Size()
	g.painted = g.picture != nil && g.picture.update(cam, width, height)
	if g.painted {
		g.drawPicture(screen, cam, &ink)
		g.addEdits(mesh, cam, &ink)
	} else {
		mesh.Rect(cam.Screen(), g.tileMap.source(cam.View()), &ink)
	}
	g.flush(screen, mesh, shader)
}

// DrawMinimap draws an area of the map in flat colours over some pixels, as a minimap does.
func (g *Ground) DrawMinimap(dst *ebiten.Image, pixels, area geom.Rect) {
	g.tileMap.update(area, true)
	ink := g.ink((pixels.Max.X - pixels.Min.X) / (area.Max.X - area.Min.X))
	ink.Color = [4]float32{}
	g.far.Rect(pixels, g.tileMap.source(area), &ink)
	g.flush(dst, &g.far, farShader)
}

// Relight says that the light has changed in an area, so that distant views show it at once.
func (g *Ground) Relight(area geom.Rect) { g.tileMap.invalidateLight(area) }

// HasArt reports whether the last Draw showed a cell with the level's own art.
func (g *Ground) HasArt(c geom.Cell) bool {
	return g.painted && g.level.Tile(c) == g.world.Tile(c)
}

// Outdoors reports whether a cell is floor or cover in a yard or a street, and the level lays no floor there.
func (g *Ground) Outdoors(c geom.Cell) bool {
	tile := g.world.Tile(c)
	return (tile == world.Floor || tile == world.Cover) && g.level.Floor(c).Kind == 0 && g.tileMap.rooms.style(c) == 0
}

func (g *Ground) ink(zoom float32) paint.Ink {
	return paint.Ink{Color: [4]float32{1, 1, 1, 1}, Custom: [4]float32{g.world.Ambient(), view.DarkBelow, zoom}}
}

func (g *Ground) flush(dst *ebiten.Image, mesh *paint.Mesh, shader string) {
	mesh.Options.Images[0], mesh.Options.Images[1], mesh.Options.Images[2] = g.tileMap.image, g.sight.Image, g.tileMap.colors
	mesh.Options.Uniforms = g.palette
	mesh.Flush(dst, commonShader, shader)
}

func (g *Ground) drawPicture(screen *ebiten.Image, cam paint.Camera, ink *paint.Ink) {
	screen.Fill(ui.Night)
	g.picture.draw(screen, cam)
	whole := geom.Rect{Max: geom.C(g.world.Size()).Vec()}
	g.shade.Options.Blend = ebiten.Blend{
		BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorDestinationRGB: ebiten.BlendFactorZero,
		BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	}
	g.shade.Rect(cam.RectToScreen(whole), g.tileMap.source(whole), ink)
	g.flush(screen, &g.shade, shadeShader)
	g.watch.Rect(cam.RectToScreen(whole), g.tileMap.source(whole), ink)
	g.flush(screen, &g.watch, watchShader)
}

// addEdits gives the default look to tiles that have changed since the picture was made.
func (g *Ground) addEdits(mesh *paint.Mesh, cam paint.Camera, ink *paint.Ink) {
	if g.world.Version() == 0 {
		return
	}
	for c := range Cells(g.world, cam.View()) {
		if !g.HasArt(c) {
			tile := geom.Rect{Min: c.Center(), Max: c.Center()}.Grow(0.5)
			mesh.Rect(cam.RectToScreen(tile), g.tileMap.source(tile), ink)
		}
	}
}
