package catalog

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/assets"
	"tiptoe/levels"
)

// Drops finds the levels in what is dropped on the window. The zero value is ready.
type Drops struct {
	// lacking is the level that was opened last, if it refers to files that were not dropped.
	lacking *droppedLevel
}

// Add returns the levels among dropped files and folders, which may bring their tilesets and trees along.
// If the last level lacked one of these files, it returns that level again, with them.
func (d *Drops) Add(files fs.FS) ([]Entry, error) {
	drop := drop{files, listFiles(files)}
	if l := d.lacking; l != nil && slices.ContainsFunc(l.missing(), func(name string) bool { return drop.find(name) != "" }) {
		if !slices.ContainsFunc(drop.listing, func(file listed) bool { return path.Base(file.name) == path.Base(l.name) }) {
			return []Entry{newDroppedLevel(l.name, append(slices.Clone(l.drops), drop)...)}, nil
		}
	}
	found := likeliestLevels(files, drop.listing)
	if len(found) == 0 {
		// Loading it says how to export it.
		found = slices.DeleteFunc(slices.Clone(drop.listing), func(file listed) bool { return !strings.EqualFold(path.Ext(file.name), ".ldtk") })
	}
	if len(found) == 0 {
		return nil, errors.New("that is not a level; drop a .yaml, .txt, .tmx, .tmj, .json, .map or .zip file, or a folder that holds one")
	}
	entries := make([]Entry, len(found))
	for i, file := range found {
		entries[i] = newDroppedLevel(file.name, drop)
		if onDisk, ok := file.entry.(ebiten.AbsPather); ok {
			entries[i].Source = Source{Name: onDisk.AbsPath()}
		}
	}
	return entries, nil
}

// Opened notes which level was read last, whether or not it loaded.
func (d *Drops) Opened(from Source) { d.lacking, _ = from.Files.(*droppedLevel) }

// drop is what was dropped at one time.
type drop struct {
	files   fs.FS
	listing []listed
}

// find returns the file whose path ends most like a name, or "" if none has even its last part.
func (d drop) find(name string) (best string) {
	wanted, most := strings.Split(name, "/"), 0
	for _, file := range d.listing {
		if file.name == name {
			return name
		}
		parts, alike := strings.Split(file.name, "/"), 0
		for alike < min(len(parts), len(wanted)) && parts[len(parts)-1-alike] == wanted[len(wanted)-1-alike] {
			alike++
		}
		// A file in a folder of another name is another file. One that was dropped by itself has lost its folder.
		if alike > most && alike == min(len(parts), len(wanted)) {
			best, most = file.name, alike
		}
	}
	return best
}

// droppedLevel is the file system of a level that was dropped on a browser, which tells nothing
// of where files lay. It finds them by how their paths end, and remembers what it was asked for.
type droppedLevel struct {
	name  string
	drops []drop

	mu sync.Mutex
	// asked holds the content of each file by the path that the level knows it by, or nil if it was not dropped.
	asked map[string][]byte
}

func newDroppedLevel(name string, drops ...drop) Entry {
	return fileEntry(Source{Name: name, Files: &droppedLevel{name: name, drops: drops, asked: map[string][]byte{}}}, name)
}

// Open implements [fs.FS], but also takes a path that leads out of the top folder.
func (l *droppedLevel) Open(name string) (fs.File, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if _, known := l.asked[name]; !known {
		data, err := l.fetch(name)
		if err != nil {
			return nil, err
		}
		l.asked[name] = data
	}
	if l.asked[name] == nil {
		return nil, fs.ErrNotExist
	}
	return fstest.MapFS{"file": {Data: l.asked[name]}}.Open("file")
}

// ReadDir implements [fs.ReadDirFS] for the folders that came with the level, where its Tiled project may lie.
func (l *droppedLevel) ReadDir(name string) ([]fs.DirEntry, error) {
	return fs.ReadDir(l.drops[0].files, name)
}

// fetch returns nil for a file that was not dropped.
func (l *droppedLevel) fetch(name string) ([]byte, error) {
	for _, drop := range l.drops {
		if found := drop.find(name); found != "" {
			data, err := levels.ReadFile(drop.files, found)
			return data, errors.Unwrap(err) // Whoever asked names the file.
		}
	}
	return nil, nil
}

// read returns the files that were asked for and found.
func (l *droppedLevel) read() map[string][]byte {
	l.mu.Lock()
	defer l.mu.Unlock()
	files := maps.Clone(l.asked)
	maps.DeleteFunc(files, func(_ string, data []byte) bool { return data == nil })
	return files
}

// missing lists the others, but for the game's own tree files, which are only looked for beside a level first.
func (l *droppedLevel) missing() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(l.asked)), func(name string) bool { return l.asked[name] != nil || assets.HasTree(path.Base(name)) })
}

// open loads the level, and says which files to drop if it lacks any.
func (l *droppedLevel) open(options levels.Options) (*levels.Level, error) {
	level, err := Source{Name: l.name, Files: l}.read(options)
	missing := l.missing()
	if len(missing) == 0 {
		return level, err
	}
	advice := fmt.Sprintf("%s also needs %s. Drop that here now, or drop the folder that holds them all.", path.Base(l.name), strings.Join(missing, ", "))
	if err != nil {
		return nil, fmt.Errorf("%s\n\n%w", advice, err)
	}
	level.Warnings = slices.Insert(level.Warnings, 0, advice)
	return level, nil
}
