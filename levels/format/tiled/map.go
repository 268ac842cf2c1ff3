// Package tiled reads what a Tiled map means to the game. Package tmx decodes the files.
package tiled

import (
	"fmt"
	"path"
	"strconv"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/levels/format/native"
	"tiptoe/levels/format/tiled/tmx"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
	"tiptoe/world"
)

// reader describes a decoded map to a builder.
type reader struct {
	*build.Builder
	source *tmx.Map
	byID   map[int]*tmx.Object
	// ignored holds the names of the unknown properties that were warned of.
	ignored map[string]bool
	// hasWalls and hasObjects are set once any wall, or any other markup, is found.
	hasWalls, hasObjects bool
}

// Read reads a map in XML or JSON.
func Read(b *build.Builder, text []byte) {
	source, err := tmx.Parse(b.Log.File, text, b.Files)
	if err != nil {
		if !RefuseLDtk(b.Log, text) {
			b.Log.Add(err)
		}
		return
	}
	b.SetSize(0, source.Width, source.Height, world.Floor)
	b.Level.Tiled = &spec.TiledCounts{Cells: source.Cells, Objects: len(source.Objects)}
	r := &reader{Builder: b, source: source, byID: map[int]*tmx.Object{}, ignored: map[string]bool{}}
	r.readSettings()
	r.readPalette()
	if source.Infinite {
		r.grow()
	}
	walls := r.readWalls()
	if r.readObjects(); b.Log.Errors() > 0 {
		return
	}
	r.explainAssumptions(walls)
	picture, err := source.Picture(func(o *tmx.Object) bool { return !r.changes(r.roleOf(o)) && !isFurniture(o) })
	if err != nil {
		b.Log.Add(err)
	} else if picture != nil {
		b.Level.Art = picture
	}
	b.Log.Warnings = append(b.Log.Warnings, source.Warnings...)
}

// readSettings passes over a number's property if it holds something else: in other games "ambient" is a colour or a sound.
func (r *reader) readSettings() {
	for _, setting := range build.Settings {
		text := r.source.Properties.Get(setting.Key)
		switch _, err := strconv.ParseFloat(text, 64); {
		case text == "":
		case err != nil && setting.IsNumber:
			r.Log.Warn(0, fmt.Sprintf("the map's property %q is %q and was ignored", setting.Key, yamldoc.Clip(text)), "make it a number, with a point before any decimals")
		default:
			setting.Set(r.Level, r.mapProperty(setting.Key))
		}
	}
	for _, setting := range build.ClockSettings {
		if v := r.mapProperty("clock_" + setting.Key); v.Text != "" {
			setting.Set(r.Level, v)
		}
	}
	// In other games a "job" is a word.
	if v := r.mapProperty("job"); strings.Contains(v.Text, ":") {
		r.Log.Context = `the map's property "job"`
		native.ReadJob(r.Builder, v)
		r.Log.Context = ""
	}
	switch v := r.mapProperty("kinds"); strings.ToLower(path.Ext(v.Text)) {
	case ".yaml", ".yml":
		native.ReadKindsFile(r.Builder, v)
	default:
		if v.Text != "" {
			r.Log.Warn(0, fmt.Sprintf(`the map's property "kinds" is %q and was ignored`, yamldoc.Clip(v.Text)), "name a YAML file, such as house.kinds.yaml")
		}
	}
}

func (r *reader) mapProperty(key string) build.Value {
	return build.Value{Log: r.Log, Key: key, Text: r.source.Properties.Get(key)}
}

func (r *reader) lay(at geom.Cell, tile world.Tile) {
	r.SetTile(at, tile)
	r.hasWalls = true
}

// explainAssumptions puts its warnings first, since the window shows only the first few.
func (r *reader) explainAssumptions(w *walls) {
	others := r.Log.Warnings
	r.Log.Warnings = nil
	w.explain()
	if !r.HasPlayer {
		r.assumeStart()
	}
	r.Log.Warnings = append(r.Log.Warnings, others...)
}
