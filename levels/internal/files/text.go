package files

import (
	"bytes"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text returns data as UTF-8, following its byte-order mark if it has one.
// What cannot be decoded becomes U+FFFD.
func Text(data []byte) []byte {
	text, _, _ := transform.Append(unicode.BOMOverride(unicode.UTF8.NewDecoder()), make([]byte, 0, len(data)), data)
	return text
}

// Newlines returns text with every style of line ending made "\n".
func Newlines(text []byte) []byte {
	if bytes.IndexByte(text, '\r') < 0 {
		return text
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}
