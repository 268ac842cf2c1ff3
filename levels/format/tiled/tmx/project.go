package tmx

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"tiptoe/levels/internal/files"
)

// fileProject is a Tiled project, whose classes give defaults that a map's own file leaves out.
type fileProject struct {
	Folders       []string
	PropertyTypes []struct {
		Name, Type string
		UseAs      []string
		Members    Properties
	}
}

// classUse is a class as used for a "map", "layer", "object", "tile" or "property".
type classUse struct{ class, use string }

// classes holds the defaults of the classes of a map's project.
type classes struct {
	// members is nil until a class is asked for.
	members map[classUse]Properties
	// inherited counts the defaults that have been handed out.
	inherited int
	// unreadable is why a project was passed over, or nil.
	unreadable error
}

var errTooManyDefaults = errors.New("the classes give more properties than the limit of 4,000,000; simplify the map or its project")

// readProject finds the nearest project that lies beside the map, or lies above it and lists its folder.
func (l *loader) readProject() {
	l.classes.members = map[classUse]Properties{}
	if l.files == nil {
		return
	}
	for _, name := range l.files.Above(l.name, ".tiled-project") {
		var project *fileProject
		data, err := l.files.Read(name)
		if err == nil {
			project, err = decode[fileProject](l, name, files.Text(data))
		}
		if err != nil {
			l.classes.unreadable = fmt.Errorf("the defaults of a project's classes were left out: %w", err)
		} else if l.belongsTo(name, project) {
			l.addClasses(name, project)
			return
		}
	}
}

func (l *loader) belongsTo(name string, project *fileProject) bool {
	return l.folderOf(name) == "." || slices.ContainsFunc(project.Folders, func(ref string) bool {
		folder, err := l.files.Beside(name, ref)
		return err == nil && filepath.IsLocal(l.files.Relative(folder, l.name))
	})
}

func (l *loader) addClasses(name string, project *fileProject) {
	for _, class := range project.PropertyTypes {
		members := slices.DeleteFunc(class.Members, func(p Property) bool { return p.IsUnset() && p.Type != "class" })
		members.rebase(l.folderOf(name))
		for i := range members {
			members[i].IsDefault = true
		}
		for _, use := range []string{"map", "layer", "object", "tile", "property"} {
			if class.Type == "class" && (class.UseAs == nil || slices.Contains(class.UseAs, use)) {
				l.classes.members[classUse{class.Name, use}] = members
			}
		}
	}
}

// withDefaults returns properties after the defaults of their owner's class, and with those of their own classes.
func (l *loader) withDefaults(class, use string, own Properties) Properties {
	all := l.inheritClass(class, use, own)
	if slices.ContainsFunc(all, func(p Property) bool { return p.Type == "class" }) {
		all = slices.Clone(all) // A tile shares them with its objects.
		for i, p := range all {
			if p.Type == "class" {
				all[i].Members = l.inheritClass(p.Class, "property", p.Members)
			}
		}
	}
	return all
}

func (l *loader) inheritClass(class, use string, own Properties) Properties {
	if class != "" && l.classes.members == nil {
		l.readProject()
	}
	defaults := l.classes.members[classUse{class, use}]
	if l.classes.inherited += len(defaults); len(defaults) == 0 || l.classes.inherited > maxPoints {
		return own
	}
	return slices.Concat(defaults, own)
}

// folderOf returns the way from the map's folder to that of another file.
func (l *loader) folderOf(name string) string {
	if name == l.name {
		return "."
	}
	return l.files.Relative(filepath.Dir(l.name), filepath.Dir(name))
}

// rebase makes the paths that a file in another folder holds relative to the map.
func (ps Properties) rebase(folder string) {
	for i, p := range ps {
		if p.Type == "file" && p.Value != "" {
			ps[i].Value = files.Rebase(folder, p.Value)
		}
		p.Members.rebase(folder)
		p.Items.rebase(folder)
	}
}
