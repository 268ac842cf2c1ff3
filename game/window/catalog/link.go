package catalog

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"testing/fstest"
)

// A link holds a level as a zip archive in base 64, after # so that it reaches no server.
const (
	linkKey = "play="
	// mostLinkLetters is about what mail and chat programs pass on whole.
	mostLinkLetters = 8000
)

// LinkToName returns the ending of the address that opens a built-in level or a contract.
func LinkToName(name string) string { return "?level=" + url.QueryEscape(name) }

// LinkToFiles returns the ending of an address that holds a level's files.
func LinkToFiles(files map[string][]byte) (string, error) {
	archive, err := pack(files)
	letters := base64.RawURLEncoding.EncodeToString(archive)
	if len(letters) > mostLinkLetters {
		err = fmt.Errorf("this level would make a link of %d letters, over the limit of 8,000; send its file instead", len(letters))
	}
	return "#" + linkKey + letters, err
}

// Linked returns the level that a link holds, given what follows its #. It is zero if the link holds none.
// It is read as a dropped archive is, within the same limits, and can reach no other file.
func Linked(fragment string) (Source, error) {
	const name = "shared.zip"
	letters, found := strings.CutPrefix(fragment, linkKey)
	switch {
	case !found:
		return Source{}, nil
	case len(letters) > mostLinkLetters+100:
		return Source{}, errors.New("the link is over the limit of 8,000 letters; ask for the level's file instead")
	}
	// A sentence's full stop or bracket often sticks to a link.
	archive, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(letters, ".,;:!?)]'"))
	if err == nil {
		_, err = zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	}
	if err != nil {
		return Source{}, errors.New("the link is damaged or was cut short; ask for it again, and copy all of it")
	}
	return Source{Name: name, Files: fstest.MapFS{name: {Data: archive}}}, nil
}
