package tmx

import "encoding/xml"

// The types here mirror the files. Each decodes from both XML and JSON.

// commonFields is what most elements have. Tiled 1.9 wrote "class" where other versions write "type".
type commonFields struct {
	Line       int        `xml:"line,attr" json:"-"`
	Name       string     `xml:"name,attr"`
	Type       string     `xml:"type,attr"`
	Class      string     `xml:"class,attr"`
	Properties Properties `xml:"properties"`
}

type fileMap struct {
	XMLName xml.Name `json:"-"`
	commonFields
	Orientation string         `xml:"orientation,attr"`
	RenderOrder string         `xml:"renderorder,attr"`
	Width       int            `xml:"width,attr"`
	Height      int            `xml:"height,attr"`
	TileWidth   int            `xml:"tilewidth,attr"`
	TileHeight  int            `xml:"tileheight,attr"`
	Infinite    bool           `xml:"infinite,attr"`
	Background  string         `xml:"backgroundcolor,attr" json:"backgroundcolor"`
	Tilesets    []*fileTileset `xml:"tileset"`
	Layers      []*fileLayer   `xml:",any"`
}

type fileLayer struct {
	XMLName xml.Name `json:"-"`
	commonFields
	fileImage
	fileCells `xml:"-"`
	// XML holds the cells in an element of their own.
	Data      *fileCells    `xml:"data" json:"-"`
	X         int           `xml:"x,attr"`
	Y         int           `xml:"y,attr"`
	Width     int           `xml:"width,attr"`
	Height    int           `xml:"height,attr"`
	OffsetX   float64       `xml:"offsetx,attr"`
	OffsetY   float64       `xml:"offsety,attr"`
	Opacity   *float64      `xml:"opacity,attr"`
	Visible   *bool         `xml:"visible,attr"`
	Tint      string        `xml:"tintcolor,attr" json:"tintcolor"`
	Mode      string        `xml:"mode,attr"`
	DrawOrder string        `xml:"draworder,attr"`
	RepeatX   bool          `xml:"repeatx,attr"`
	RepeatY   bool          `xml:"repeaty,attr"`
	Objects   []*fileObject `xml:"object"`
	Layers    []*fileLayer  `xml:",any"`
}

type fileCells struct {
	Encoding    string       `xml:"encoding,attr"`
	Compression string       `xml:"compression,attr"`
	Text        cellText     `xml:",chardata" json:"data"`
	Chunks      []*fileChunk `xml:"chunk"`
}

type fileChunk struct {
	X      int      `xml:"x,attr"`
	Y      int      `xml:"y,attr"`
	Width  int      `xml:"width,attr"`
	Height int      `xml:"height,attr"`
	Text   cellText `xml:",chardata" json:"data"`
}

// fileImage refers to an image: XML by an element, and JSON by its own fields.
type fileImage struct {
	Element *struct {
		Source string     `xml:"source,attr"`
		Trans  string     `xml:"trans,attr"`
		Width  int        `xml:"width,attr"`
		Height int        `xml:"height,attr"`
		Data   *fileCells `xml:"data"`
	} `xml:"image" json:"-"`
	Image            string `xml:"-"`
	ImageWidth       int    `xml:"-"`
	ImageHeight      int    `xml:"-"`
	TransparentColor string `xml:"-"`
}

// fileObject has pointers where an instance may override its template with a zero.
type fileObject struct {
	commonFields
	ID       int      `xml:"id,attr"`
	Template string   `xml:"template,attr"`
	GID      int64    `xml:"gid,attr"`
	X        float64  `xml:"x,attr"`
	Y        float64  `xml:"y,attr"`
	Width    *float64 `xml:"width,attr"`
	Height   *float64 `xml:"height,attr"`
	Rotation *float64 `xml:"rotation,attr"`
	Opacity  *float64 `xml:"opacity,attr"`
	Visible  *bool    `xml:"visible,attr"`
	Ellipse  marker   `xml:"ellipse"`
	Capsule  marker   `xml:"capsule"`
	Point    marker   `xml:"point"`
	Polygon  points   `xml:"polygon"`
	Polyline points   `xml:"polyline"`
	Text     *struct {
		Text string `xml:",chardata"`
	} `xml:"text"`
}

type fileTemplate struct {
	Tileset *fileTileset `xml:"tileset"`
	Object  *fileObject  `xml:"object"`
}

type fileTileset struct {
	commonFields
	fileImage
	FirstGID   uint32    `xml:"firstgid,attr"`
	Source     string    `xml:"source,attr"`
	TileWidth  int       `xml:"tilewidth,attr"`
	TileHeight int       `xml:"tileheight,attr"`
	Spacing    int       `xml:"spacing,attr"`
	Margin     int       `xml:"margin,attr"`
	Alignment  string    `xml:"objectalignment,attr" json:"objectalignment"`
	RenderSize string    `xml:"tilerendersize,attr" json:"tilerendersize"`
	FillMode   string    `xml:"fillmode,attr"`
	TileOffset point     `xml:"tileoffset"`
	Tiles      fileTiles `xml:"tile"`
	// TileProperties is where JSON kept them before Tiled 1.2.
	TileProperties map[uint32]Properties `xml:"-"`
}

type fileTile struct {
	commonFields
	fileImage
	ID          uint32 `xml:"id,attr"`
	X           int    `xml:"x,attr"`
	Y           int    `xml:"y,attr"`
	Width       int    `xml:"width,attr"`
	Height      int    `xml:"height,attr"`
	ObjectGroup struct {
		Objects []*fileObject `xml:"object"`
	} `xml:"objectgroup"`
	Animation []struct {
		TileID uint32 `xml:"tileid,attr"`
	} `xml:"animation>frame"`
}
