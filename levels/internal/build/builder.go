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
	Kinds  Kinds
	// HasPlayer is set once the file has given a start.
	HasPlayer bool
	// Outside, if set, tells the floor on which nobody is placed while there is room elsewhere.
	Outside func(geom.Cell) bool

	// decorated counts the tiles that decor was laid on, and flooded is scratch for a room.
	decorated int
	flooded   []bool
}

// New returns a builder for a file that may use the given kinds.
func New(reader *files.Reader, file string, kinds spec.Kinds) *Builder {
	level := &spec.Level{Name: files.Stem(file), Ambient: 1, Coins: spec.DefaultCoins, Supplies: spec.DefaultSupplies, Clock: spec.DefaultClock, Kinds: spec.Kinds{Things: kinds.Things}}
	for _, t := range kinds.Guards {
		level.Kinds.Guards = append(level.Kinds.Guards, withDefaults(t))
	}
	log := &Log{File: file}
	words, trees := newWords(kinds, log), treeLoader{level, reader, file}
	return &Builder{
		Level: level, Log: log, Files: reader, Words: words,
		Things: Things{level: level, names: map[string]string{}},
		Guards: Guards{kinds: &level.Kinds, log: log, words: words, trees: trees},
		Kinds:  Kinds{level: level, log: log, words: words, trees: trees},
	}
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

// GuardCount returns how many guards the level has of its own. Call it in place of Finish.
func (b *Builder) GuardCount() int {
	b.Guards.merge(b.Level)
	return len(b.Guards.listed) + b.Guards.Generated
}

// Finish supplies what the file left out. A negative number of guards stands for the level's own.
func (b *Builder) Finish(guards int, seed uint64) (*spec.Level, error) {
	for _, step := range []func(){
		b.Things.merge,
		b.finishDecor,
		func() { b.Guards.merge(b.Level) },
		func() { b.placeActors(guards, seed) },
	} {
		if b.Log.Errors() == 0 {
			step()
		}
	}
	if err := b.Log.Err(); err != nil {
		return nil, err
	}
	if b.Level.Warnings = b.Log.Warnings; b.Files != nil {
		b.Level.Files = b.Files.Asked
	}
	return b.Level, nil
}
