package catalog

import (
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

// listed is a file, and its path from the top of its file system.
type listed struct {
	name  string
	entry fs.DirEntry
}

// listFiles lists the files nearest to the top first, without hidden ones. It stops short in a tree that is too large to be a game's.
func listFiles(files fs.FS) (found []listed) {
	const mostFolders = 500
	folders := []string{"."}
	for i := 0; i < len(folders) && i < mostFolders; i++ { // The list grows as it is read.
		entries, _ := fs.ReadDir(files, folders[i]) // A folder that cannot be read holds no level.
		slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
		for _, entry := range entries {
			switch name := path.Join(folders[i], entry.Name()); {
			case strings.HasPrefix(entry.Name(), "."), entry.Name() == "node_modules":
			case entry.IsDir():
				folders = append(folders, name)
			default:
				found = append(found, listed{name, entry})
			}
		}
	}
	return found
}

// levelMarks match the start of a level in each format whose extension other files have too.
var levelMarks = func() map[string]*regexp.Regexp {
	yaml := regexp.MustCompile(`(?m)^["']?map["']?\s*:`)
	return map[string]*regexp.Regexp{
		".yaml": yaml, ".yml": yaml,
		".json": regexp.MustCompile(`"(layers|infinite|compressionlevel)"\s*:`),
		".txt":  regexp.MustCompile(`(?m)^\s*###\S*\s*\n\s*#`),
		".map":  regexp.MustCompile(`(?m)^type\s`),
	}
}()

// likeliestLevels returns the files that look like levels inside. If none does, it returns those
// with a level's extension, so that loading one can say what is wrong with it.
func likeliestLevels(files fs.FS, all []listed) []listed {
	const mostOpened = 1000
	named := slices.DeleteFunc(slices.Clone(all), func(file listed) bool { return !isLevelName(path.Base(file.name)) })
	if len(named) < 2 {
		return named
	}
	named = named[:min(len(named), mostOpened)]
	if likely := slices.DeleteFunc(slices.Clone(named), func(file listed) bool { return !looksLikeLevel(files, file) }); len(likely) > 0 {
		return likely
	}
	return named
}

func looksLikeLevel(files fs.FS, file listed) bool {
	const headBytes = 16 << 10
	mark := levelMarks[strings.ToLower(path.Ext(file.name))]
	if mark == nil {
		return !isArchive(file.name)
	}
	if !file.entry.Type().IsRegular() { // Opening a named pipe would wait for ever.
		return false
	}
	opened, err := files.Open(file.name)
	if err != nil {
		return false
	}
	defer func() { _ = opened.Close() }()
	head, _ := io.ReadAll(io.LimitReader(opened, headBytes)) // What could be read is enough to go by.
	return mark.MatchString(strings.TrimPrefix(string(head), "\ufeff"))
}
