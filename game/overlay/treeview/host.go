package treeview

import (
	"errors"
	"slices"
	"strings"

	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree/treefile"
)

// Host is a game whose trees come from files.
type Host interface {
	Systems() *ai.Systems
	// Name says what a thing is called, such as "guard 3".
	Name(thing fact.ID) string
	// Loaded returns an agent's tree file, if it has one.
	Loaded(agent fact.ID) (treefile.Loaded, bool)
	// Warnings lists what is doubtful in all the game's tree files.
	Warnings() []treefile.Warning

	// OwnFile returns the file that edits of an agent's tree go to: the loaded one, or a new override of it.
	OwnFile(agent fact.ID) treefile.File
	// Apply gives that file another text, and starts the agents that run it afresh. If the text has a
	// mistake, or the file is no longer as it was given, nothing changes.
	Apply(agent fact.ID, own treefile.File, text []byte) error
	Undo() error
	Redo() error
	CanUndo() bool
	CanRedo() bool

	// Unsaved reports whether there are edits to save, and says what becomes of them meanwhile: "are kept as PATH".
	Unsaved() (where string, unsaved bool)
	// Save writes the edited files, and says where. The error is a [ConflictError] if that
	// would lose what somebody else wrote, in files that are not listed in mayReplace.
	Save(mayReplace []string) (where string, err error)
}

// ErrOutdated says that an edit was made of a tree which later edits have replaced, as can happen in the past.
var ErrOutdated = errors.New("this tree has been edited since; make the change in its latest version")

// ConflictError lists the files that saving would overwrite.
type ConflictError struct{ Names []string }

// Conflict returns a [ConflictError] of some files that saving would overwrite, or nil if it may replace them all.
func Conflict(overwritten, mayReplace []string) error {
	if slices.ContainsFunc(overwritten, func(name string) bool { return !slices.Contains(mayReplace, name) }) {
		return ConflictError{overwritten}
	}
	return nil
}

// Error says which they are.
func (e ConflictError) Error() string { return "this would replace " + strings.Join(e.Names, " and ") }
