package tmx

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"tiptoe/levels/internal/files"
)

// tokens stands between the XML text and its decoding. It enforces the limits,
// puts names in lower case, gives each element its line as an attribute, and
// turns a run of <tile> cells into CSV.
type tokens struct {
	loader  *loader
	text    []byte
	rest    *bytes.Reader
	decoder *xml.Decoder
	open    []string
	// line is that of the byte at counted.
	line, counted int
}

func newTokens(l *loader, text []byte) *tokens {
	t := &tokens{loader: l, text: text, rest: bytes.NewReader(text), line: 1}
	t.decoder = xml.NewDecoder(t.rest)
	// The text is UTF-8 by now, whatever its declaration says.
	t.decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	return t
}

func (t *tokens) offset() int { return len(t.text) - t.rest.Len() }

func (t *tokens) currentLine() int {
	t.line += bytes.Count(t.text[t.counted:t.offset()], []byte("\n"))
	t.counted = t.offset()
	return t.line
}

func (t *tokens) inCells() bool {
	return len(t.open) > 0 && (t.open[len(t.open)-1] == "data" || t.open[len(t.open)-1] == "chunk")
}

// Token implements [xml.TokenReader].
func (t *tokens) Token() (xml.Token, error) {
	// The decoder holds back the "<" that ends a text, and the end of an empty element.
	if before := t.text[:t.offset()]; t.inCells() && bytes.HasSuffix(before, []byte(">")) && !bytes.HasSuffix(before, []byte("/>")) {
		if cells := t.plainCells(); len(cells) > 0 {
			return xml.CharData(cells), nil
		}
	}
	token, err := t.decoder.RawToken()
	switch token := token.(type) {
	case xml.StartElement:
		return t.start(token)
	case xml.EndElement:
		t.open = t.open[:max(len(t.open)-1, 0)]
		return xml.EndElement{Name: xml.Name{Local: strings.ToLower(token.Name.Local)}}, nil
	}
	return token, err
}

func (t *tokens) start(element xml.StartElement) (xml.Token, error) {
	element.Name = xml.Name{Local: strings.ToLower(element.Name.Local)}
	gid := "0"
	for i, attribute := range element.Attr {
		name := strings.ToLower(attribute.Name.Local)
		switch element.Attr[i].Name.Local = name; name {
		case "gid":
			gid = attribute.Value
		case "points":
			t.loader.elements += strings.Count(attribute.Value, ",") / pointsPerElement
		}
	}
	if element.Name.Local == "tile" && t.inCells() {
		if err := t.skipEmptyElement(); err != nil {
			return nil, err
		}
		return xml.CharData(gid + ","), nil
	}
	if t.open = append(t.open, element.Name.Local); len(t.open) > files.MaxDepth {
		return nil, errTooDeep
	}
	if t.loader.elements++; t.loader.elements > maxElements {
		return nil, errTooManyElements // The decoder ignores an error that comes with a token.
	}
	element.Attr = append(element.Attr, xml.Attr{Name: xml.Name{Local: "line"}, Value: strconv.Itoa(t.currentLine())})
	return element, nil
}

func (t *tokens) skipEmptyElement() error {
	for {
		token, err := t.decoder.RawToken()
		if _, ended := token.(xml.EndElement); ended || err != nil {
			return err
		}
		if _, nested := token.(xml.StartElement); nested {
			return errors.New("a <tile> of a layer holds another element")
		}
	}
}

// plainCells skips the decoder, which is many times slower, over text and
// cells written the way Tiled writes them, and returns them as text.
func (t *tokens) plainCells() (cells []byte) {
	rest := t.text[t.offset():]
	for {
		end := bytes.IndexByte(rest, '<')
		if end < 0 || bytes.IndexByte(rest[:end], '&') >= 0 {
			break
		}
		cells, rest = append(cells, bytes.TrimSpace(rest[:end])...), rest[end:]
		gid, after := []byte("0"), bytes.TrimPrefix(rest, []byte("<tile"))
		if quoted, ok := bytes.CutPrefix(rest, []byte(`<tile gid="`)); ok {
			gid, after, _ = bytes.Cut(quoted, []byte(`"`))
		}
		after, closed := bytes.CutPrefix(bytes.TrimPrefix(after, []byte(" ")), []byte("/>"))
		if !closed {
			break
		}
		cells, rest = append(append(cells, gid...), ','), after
	}
	t.rest.Reset(rest)
	return cells
}

// marker is an empty element in XML, and true in JSON.
type marker bool

// UnmarshalXML implements [xml.Unmarshaler].
func (m *marker) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	*m = true
	return d.Skip()
}

// points is "x,y x,y" in XML, and a list in JSON.
type points []point

// UnmarshalXML implements [xml.Unmarshaler].
func (ps *points) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element struct {
		Points string `xml:"points,attr"`
	}
	if err := d.DecodeElement(&element, &start); err != nil {
		return err
	}
	for pair := range strings.FieldsSeq(element.Points) {
		left, right, _ := strings.Cut(pair, ",")
		x, errX := strconv.ParseFloat(left, 64)
		y, errY := strconv.ParseFloat(right, 64)
		if errX != nil || errY != nil {
			return fmt.Errorf("%.40q is not a point", pair)
		}
		*ps = append(*ps, point{x, y})
	}
	return nil
}

// xmlProperty is a property, or an item of a list.
type xmlProperty struct {
	Property
	// Text holds a value of several lines.
	Text string        `xml:",chardata"`
	List []xmlProperty `xml:"item"`
}

func propertiesOf(list []xmlProperty) (ps Properties) {
	for _, p := range list {
		p.Value, p.Items = cmp.Or(p.Value, strings.TrimSpace(p.Text)), propertiesOf(p.List)
		p.Type = strings.ToLower(p.Type)
		ps = append(ps, p.Property)
	}
	return ps
}

// UnmarshalXML implements [xml.Unmarshaler].
func (ps *Properties) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var element struct {
		List []xmlProperty `xml:"property"`
	}
	err := d.DecodeElement(&element, &start)
	*ps = append(*ps, propertiesOf(element.List)...)
	return err
}
