// Package build assembles a level from what a format reads, so that every
// format has the same words, bounds, defaults and messages.
package build

import (
	"fmt"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/levels/internal/files"
	"tiptoe/levels/spec"
	"tiptoe/world"
)

// Builder is a level while its file is read.
type Builder struct {
	Level *spec.Level
	Log   *Log
	// Files is nil when no other file may be read.
	Files  *files.Reader
	Words  *Words
	Things Things
	Guards Guards
	// HasPlayer is set once the file has given a start.
	HasPlayer bool
}

// New returns a builder for a file that may use the given kinds.
func New(reader *files.Reader, file string, kinds spec.Kinds) *Builder {
	level, log := &spec.Level{Name: files.Stem(file), Ambient: 1, Coins: spec.DefaultCoins, Kinds: kinds}, &Log{File: file}
	words := newWords(kinds, log)
	return &Builder{
		Level: level, Log: log, Files: reader, Words: words,
		Things: Things{level: level, names: map[string]string{}},
		Guards: Guards{kinds: kinds, log: log, words: words, trees: treeLoader{level, reader, file}},
	}
}

// Setting is a key of the level as a whole.
type Setting struct {
	Key      string
	IsNumber bool
	Set      func(*spec.Level, Value)
}

// Settings lists the keys of the level as a whole.
var Settings = []Setting{
	{"name", false, func(l *spec.Level, v Value) { l.Name = v.text() }},
	{"brief", false, func(l *spec.Level, v Value) { l.Brief = v.text() }},
	{"ambient", true, func(l *spec.Level, v Value) { l.Ambient = v.number(0, 1) }},
	{"coins", true, func(l *spec.Level, v Value) { l.Coins = v.whole(0, 9999) }},
}

// SetSize fills the map with a tile, unless the size is past the limit.
func (b *Builder) SetSize(line, width, height int, fill world.Tile) bool {
	if err := files.CheckSize(width, height); err != nil {
		b.Log.Fail(line, err.Error(), "")
		return false
	}
	b.Level.Width, b.Level.Height, b.Level.Tiles = width, height, slices.Repeat([]world.Tile{fill}, width*height)
	return true
}

// SetTile sets a cell of the map.
func (b *Builder) SetTile(at geom.Cell, tile world.Tile) { b.Level.Tiles[b.Level.Index(at)] = tile }

// SetPlayer sets the start, of which there can be only one.
func (b *Builder) SetPlayer(line int, at geom.Cell) {
	if b.HasPlayer && b.Level.Player != at {
		b.Log.Fail(line, fmt.Sprintf("the player starts both at %v and at %v", b.Level.Player, at), "keep one start")
		return
	}
	b.Level.Player, b.HasPlayer = at, true
}

// Cell reads a column and a row, and fails unless they are a tile of the map.
func (b *Builder) Cell(line int, column, row string) geom.Cell {
	x, errX := parseWhole(column)
	y, errY := parseWhole(row)
	switch at := geom.C(x, y); {
	case errX != nil || errY != nil:
		b.Log.Fail(line, fmt.Sprintf("[%s, %s] is not a tile", yamldoc.Clip(column), yamldoc.Clip(row)),
			"write two whole numbers: the column, then the row")
	case b.Level.Contains(at):
		return at
	case b.Level.Tiles != nil: // Otherwise the map has been refused already.
		b.Log.Fail(line, fmt.Sprintf("%v is outside the map", at),
			fmt.Sprintf("columns run from 0 to %d and rows from 0 to %d", b.Level.Width-1, b.Level.Height-1))
	}
	return geom.Cell{}
}

// Finish supplies what the file left out. A negative number of guards stands for the level's own.
func (b *Builder) Finish(guards int, seed uint64) (*spec.Level, error) {
	for _, step := range []func(){
		b.Things.merge,
		func() { b.Guards.merge(b.Level) },
		func() { b.placeActors(guards, seed) },
	} {
		if b.Log.Errors() == 0 {
			step()
		}
	}
	if err := b.Log.err(); err != nil {
		return nil, err
	}
	if b.Level.Warnings = b.Log.Warnings; b.Files != nil {
		b.Level.Files = b.Files.Asked
	}
	return b.Level, nil
}
