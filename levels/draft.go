package levels

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/levels/internal/files"
	"tiptoe/levels/tiled"
	"tiptoe/world"
)

// draft is a level while its file is read. Every format fills one in, and
// finish supplies what the file left out.
type draft struct {
	Level
	file string
	// reader is nil when no other file may be read.
	reader *files.Reader
	errs   []error
	// object is the part of a Tiled map being read, or nil.
	object *tiled.Object

	hasPlayer bool
	// listed holds the guards that the file describes, and marked the map's G symbols.
	listed []listedGuard
	marked []geom.Cell
	// refined holds the things that the file describes. Things holds the map's.
	refined []Thing
	// keyNames maps the names of keys in lower case to their first spelling.
	keyNames map[string]string
	// crowd is how many guards to generate unless the options give a number.
	crowd int
	view  *world.World
}

// mostErrors is where a list of errors or warnings stops being useful.
const mostErrors = 40

func newDraft(reader *files.Reader, file string) *draft {
	level := Level{Name: stem(file), Ambient: 1, Coins: defaultCoins}
	return &draft{Level: level, file: file, reader: reader, keyNames: map[string]string{}}
}

func (d *draft) add(err error) {
	if !d.gaveUp() {
		d.errs = append(d.errs, err)
	}
}

func (d *draft) gaveUp() bool { return len(d.errs) >= mostErrors }

func (d *draft) message(line int, cause, remedy string) *yamldoc.Error {
	if d.object != nil {
		cause = fmt.Sprintf("%v, object %d: %s", d.object.Layer, d.object.ID, cause)
	}
	return &yamldoc.Error{File: d.file, Line: line, Cause: cause, Remedy: remedy}
}

func (d *draft) fail(line int, cause, remedy string) { d.add(d.message(line, cause, remedy)) }

func (d *draft) warn(line int, cause, remedy string) {
	switch {
	case len(d.Warnings) < mostErrors:
		d.Warnings = append(d.Warnings, d.message(line, cause, remedy).Error())
	case len(d.Warnings) == mostErrors:
		d.Warnings = append(d.Warnings, d.file+": further warnings are not listed")
	}
}

func (d *draft) unknown(line int, sort, word string, known []string) {
	err := yamldoc.Unknown(d.file, line, sort, word, known)
	d.fail(line, err.Cause, err.Remedy)
}

// err joins the errors in the order of their lines.
func (d *draft) err() error {
	line := func(err error) int {
		if placed, ok := errors.AsType[*yamldoc.Error](err); ok {
			return placed.Line
		}
		return 0
	}
	slices.SortStableFunc(d.errs, func(a, b error) int { return cmp.Compare(line(a), line(b)) })
	if d.gaveUp() {
		return errors.Join(append(d.errs, fmt.Errorf("%s: stopped after %d errors", d.file, mostErrors))...)
	}
	return errors.Join(d.errs...)
}

func (d *draft) finish(options Options) (*Level, error) {
	for _, step := range []func(){
		d.mergeThings,
		d.mergeGuards,
		func() { d.people(options) },
	} {
		if len(d.errs) == 0 {
			step()
		}
	}
	if len(d.errs) > 0 {
		return nil, d.err()
	}
	level := d.Level
	if d.reader != nil {
		level.Files = d.reader.Asked
	}
	return &level, nil
}

func (d *draft) setPlayer(line int, at geom.Cell) {
	if d.hasPlayer && d.Player != at {
		d.fail(line, fmt.Sprintf("the player starts both at %v and at %v", d.Player, at), "keep one start")
		return
	}
	d.Player, d.hasPlayer = at, true
}

// mergeThings lets each described thing replace the map symbol of its kind on its tile.
func (d *draft) mergeThings() {
	slices.SortStableFunc(d.refined, compareThings)
	d.Things = slices.DeleteFunc(d.Things, func(thing Thing) bool {
		_, refined := slices.BinarySearchFunc(d.refined, thing, compareThings)
		return refined
	})
	if len(d.refined) > 0 {
		d.Things = append(d.Things, d.refined...)
		slices.SortStableFunc(d.Things, compareThings)
	}
	// A tile has one door, and none if a later thing walled it up.
	d.Things = slices.CompactFunc(d.Things, func(a, b Thing) bool { return a.Kind == Door && compareThings(a, b) == 0 })
	d.Things = slices.DeleteFunc(d.Things, func(t Thing) bool { return t.Kind == Door && d.Tile(t.At) != world.Door })
}

func compareThings(a, b Thing) int {
	return cmp.Or(cmp.Compare(a.At.Y, b.At.Y), cmp.Compare(a.At.X, b.At.X), cmp.Compare(a.Kind, b.Kind))
}

// sightlines returns the level as a world, to cast rays in.
func (d *draft) sightlines() *world.World {
	if d.view == nil {
		d.view = world.New(d.Width, d.Height, d.Tiles)
	}
	return d.view
}
