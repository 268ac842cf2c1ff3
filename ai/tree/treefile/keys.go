package treefile

import (
	"slices"
	"strings"

	"tiptoe/ai/yamldoc"
)

// key is a key of the language. The loader and the schema both read these tables.
type key struct {
	name, doc string
	takes     shape
}

// shape names a definition in the schema.
type shape string

type keys []key

var (
	fileKeys = keys{
		{"tree", "The behaviour.", "node"},
		{"subtrees", "Named nodes. A name may have parameters: visit(where, time).", "subtrees"},
		{"conditions", "Named conditions. A name may have parameters.", "conditions"},
		{"facts", "What each agent, or everybody, keeps in mind.", "facts"},
		{"queries", "Ways to choose a place or a thing.", "queries"},
		{"include", "Files whose definitions this one uses or replaces.", "files"},
		{"name", "The tree's name; the file's by default.", "scalar"},
		{"version", "The version of the format.", "version"},
	}
	bodyKeys = keys{
		{"do", "Runs a node, or several in order.", "node"},
		{"select", "Runs the first open branch, and switches when that changes.", "node"},
		{"sequence", "Runs its nodes in order, until one fails.", "node"},
		{"fallback", "Tries its branches in order, until one succeeds.", "node"},
		{"scored", "Tries its nodes by score, highest first.", "node"},
		{"random", "Tries its nodes in a random order.", "node"},
		{"all", "Runs its nodes side by side, until all succeed or one fails.", "node"},
		{"any", "Runs its nodes side by side, until one succeeds or all fail.", "node"},
		{"race", "Runs its nodes side by side, until one ends.", "node"},
		{"forever", "Runs its nodes again whenever they end.", "node"},
		{"invert", "Swaps success and failure.", "node"},
		{"succeed", "Turns failure into success.", "node"},
		{"commit", "Lets its nodes finish before another branch takes over.", "node"},
	}
	// modifierKeys wrap a node's body, innermost first.
	modifierKeys = keys{
		{"repeat", "Goes round that many times.", countParam},
		{"while", "Goes round while the condition holds.", "condition"},
		{"timeout", "Fails when the time is up.", durationParam},
		{"state", "Sets facts while it runs, and then puts them back.", "states"},
		{"label", "Its title in the debugger.", "scalar"},
		{"when", "Guards the body. With no body it is a check.", "condition"},
		{retryKey, "Under select: tries the branch again that long after it fails.", durationParam},
		{"score", "Its rank under scored.", "score"},
	}
	factKeys = keys{
		{"type", "What it holds. A value makes this optional.", "type"},
		{"value", "What it is until it is set.", "plain"},
		{"shared", "Everybody has the one value.", "flag"},
		{"about", "A line for people.", "scalar"},
	}
	queryKeys = keys{
		{"from", "The generators of places or things.", "generators"},
		{"require", "The tests that an item must pass.", "tests"},
		{"prefer", "What makes one item better than another.", "preferences"},
		{"pick", "best, all, or one at random from a share of the best: top 25%.", "pick"},
		{"lifetime", "How long a result lasts; until the next run by default.", durationParam},
		{"about", "A line for people.", "scalar"},
	}
)

// retryKey is the one key that gives way to a subtree or a word of its name.
const retryKey = "retry"

func (ks keys) names() []string {
	names := make([]string, len(ks))
	for i, k := range ks {
		names[i] = k.name
	}
	return names
}

func (ks keys) has(name string) bool {
	return slices.ContainsFunc(ks, func(k key) bool { return k.name == name })
}

// check refuses a map that has any other key.
func (ks keys) check(n *yamldoc.Node, file string) error {
	for _, pair := range n.Pairs {
		if !ks.has(strings.ToLower(pair.Key)) {
			return locate(Unknown("key", pair.Key, ks.names()), file, pair.Line)
		}
	}
	return nil
}

func nodeKeywords() []string { return append(bodyKeys.names(), modifierKeys.names()...) }

// isReserved reports whether no node can have a name.
func isReserved(name string) bool {
	return name != retryKey && (bodyKeys.has(name) || modifierKeys.has(name))
}
