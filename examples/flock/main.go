// Flock is a small game: sheep graze, and a click lets a wolf in.
package main

import (
	"image/color"
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/ai/rewind"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/overlay"
	"tiptoe/game/overlay/treeview"
	"tiptoe/game/overlay/treeview/filehost"
	"tiptoe/sense"
)

const sheep, wolves sense.Team = 1, 2

// field is the map, in tiles.
type field struct{}

func (field) Size() (width, height int) { return 32, 18 }
func (field) Walkable(geom.Cell) bool   { return true }

type game struct {
	sys      *ai.Systems
	trees    map[sense.Team]*tree.Tree
	timeline *rewind.Timeline
	camera   overlay.Camera
	overlay  *overlay.Overlay
}

func newGame() *game {
	g := &game{sys: ai.New(ai.Config{Map: field{}, Seed: 1})}
	g.sys.Words().Condition("sees_foe", "It sees one of the other team.", g.sys.Senses.Sight.Senses("sees_foe", sense.Hostile))
	g.sys.Words().NodeWith("eat", "Takes a thing out of the game.", g.eat, treefile.Thing("meal"))
	g.trees = map[sense.Team]*tree.Tree{sheep: g.load("sheep.tree.yaml"), wolves: g.load("wolf.tree.yaml")}
	for i := range 40 {
		g.spawn(sheep, geom.C(9+i%8*2, 5+i/8*2).Center())
	}
	g.camera = overlay.Camera{Center: geom.V(16, 9), Zoom: 40, Width: 1280, Height: 720}
	g.timeline = rewind.New(g.sys, g.sys.Step)
	g.overlay = overlay.New(overlay.Host{Systems: g.sys, Camera: &g.camera, Timeline: g.timeline})
	g.overlay.AddPane(treeview.New(filehost.New(g.sys, ".", g.overlay)), ebiten.KeyT)
	return g
}

// eat builds the node for each eat(...) in a tree file.
func (g *game) eat(args treefile.Args) (tree.Node, error) {
	meal := args.Thing("meal")
	return tree.Act("eat", func(wolf fact.ID) (bool, error) {
		victim, present := meal.Peek(wolf)
		if present {
			g.sys.Facts.Remove(victim)
		}
		return present, nil
	}), nil
}

func (g *game) load(file string) *tree.Tree {
	text, err := os.ReadFile(file)
	if err != nil {
		log.Fatal(err)
	}
	loaded, err := g.sys.LoadTree(file, text, nil)
	if err != nil {
		log.Fatal(err)
	}
	return loaded.Tree
}

func (g *game) spawn(team sense.Team, place geom.Vec) {
	at, eyes := pose.Pose{Place: place, Facing: geom.V(1, 0)}, sense.Sensor{Range: 5, HalfAngle: 180}
	g.sys.Spawn(ai.Agent{Pose: at, Radius: 0.3, Team: team, Sight: eyes, Tree: g.trees[team]})
}

func (g *game) Update() error {
	g.overlay.Run(g.timeline.Step)
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) && !g.overlay.OwnsMouse() {
		place := g.camera.ToWorld(geom.C(ebiten.CursorPosition()).Vec())
		g.sys.Change(func() { g.spawn(wolves, place) })
	}
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	screen.Fill(color.RGBA{24, 48, 32, 255})
	for _, id := range g.sys.AllAgents() {
		at, ink := g.camera.ToScreen(g.sys.Place(id)), color.RGBA{240, 240, 230, 255}
		if g.sys.Senses.Team(id) == wolves {
			ink = color.RGBA{230, 80, 60, 255}
		}
		vector.FillCircle(screen, at.X, at.Y, 0.3*g.camera.Zoom, ink, true)
	}
	g.overlay.Draw(screen, 1)
}

func (g *game) Layout(int, int) (width, height int) { return g.camera.Width, g.camera.Height }

func main() {
	ebiten.SetWindowSize(1280, 720)
	if err := ebiten.RunGame(newGame()); err != nil {
		log.Fatal(err)
	}
}
