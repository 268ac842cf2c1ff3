package catalog

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tiptoe/levels"
)

func fragmentOf(t testing.TB, files map[string]string) string {
	packed := map[string][]byte{}
	for name, text := range files {
		packed[name] = []byte(text)
	}
	link, err := LinkToFiles(packed)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimPrefix(link, "#")
}

func follow(fragment string) (*levels.Level, error) {
	from, err := Linked(fragment)
	if err != nil {
		return nil, err
	}
	return from.Read(ownGuards)
}

func guardWith(tree string) string {
	return "name: Yard\nmap: P....\nguards: [{at: [4, 0], tree: '" + tree + "'}]\n"
}

const lazyTree = "version: 1\ninclude: guard.tree.yaml\nsubtrees:\n  duty: rest\n"

func TestALinkHoldsALevelWithItsTrees(t *testing.T) {
	fragment := fragmentOf(t, map[string]string{"shared.yaml": guardWith("minds/lazy.tree.yaml"), "minds/lazy.tree.yaml": lazyTree})
	for _, pasted := range []string{fragment, fragment + ")."} {
		if level, err := follow(pasted); err != nil || level.Name != "Yard" || level.Trees[0].Text != lazyTree {
			t.Errorf("got %v", err)
		}
	}
	if from, err := Linked("top"); err != nil || from.Name != "" {
		t.Errorf("another fragment gives %v and %v", from, err)
	}
}

func TestABadLinkIsRefusedWithTheReason(t *testing.T) {
	onDisk := filepath.Join(t.TempDir(), "lazy.tree.yaml")
	if err := os.WriteFile(onDisk, []byte(lazyTree), 0o600); err != nil {
		t.Fatal(err)
	}
	good := fragmentOf(t, map[string]string{"a.txt": "P$E"})
	for fragment, reason := range map[string]string{
		good[:len(good)-8]:                  "cut short",
		linkKey + "<b>":                     "damaged",
		linkKey + strings.Repeat("A", 9000): "limit of 8,000",
		fragmentOf(t, map[string]string{"a.txt": strings.Repeat(".", 1<<20)}): "limit of 2048",
		fragmentOf(t, map[string]string{"a.yaml": guardWith(onDisk)}):         "lazy.tree.yaml",
	} {
		if _, err := follow(fragment); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %.200v, want %q", err, reason)
		}
	}
	noise := make([]byte, 7000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	if _, err := LinkToFiles(map[string][]byte{"a.txt": noise}); err == nil {
		t.Error("a link was made that cannot be followed")
	}
}
