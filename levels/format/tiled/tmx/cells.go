package tmx

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"

	"tiptoe/levels/internal/files"
)

const saveAgain = "save the map again from Tiled"

// unpacker decodes the cells of layers. It keeps its decompressors from chunk to chunk.
type unpacker struct {
	// unpacked counts the bytes that decompression has given.
	unpacked int
	gzip     gzip.Reader
	zlib     io.ReadCloser
	zstd     *zstd.Decoder
}

func (u *unpacker) close() {
	if u.zstd != nil {
		u.zstd.Close()
	}
	*u = unpacker{}
}

func (u *unpacker) cells(part *fileChunk, encoding, compression string) ([]uint32, error) {
	if err := checkSize(part.Width, part.Height); err != nil {
		return nil, err
	}
	if max(part.X, part.Y) > maxCoordinate || min(part.X, part.Y) < -maxCoordinate {
		return nil, fmt.Errorf("it lies past the limit of %d tiles from the origin; move it nearer", maxCoordinate)
	}
	want := part.Width * part.Height
	var gids []uint32
	var err error
	switch encoding = strings.ToLower(encoding); encoding {
	case "", "csv":
		gids, err = parseCSV(part.Text, want)
	case "base64":
		gids, err = u.parseBase64(part.Text, strings.ToLower(compression), want)
	default:
		err = fmt.Errorf("the encoding %.40q is unknown; choose CSV or Base64 as the tile layer format", encoding)
	}
	switch {
	case err != nil:
		return nil, err
	case len(gids) > want:
		return nil, fmt.Errorf("it holds more than its %d x %d cells (the limit for all data is 64 MiB); %s", part.Width, part.Height, saveAgain)
	case len(gids) < want:
		return nil, fmt.Errorf("it holds %d cells, but %d x %d makes %d; %s", len(gids), part.Width, part.Height, want, saveAgain)
	}
	return gids, nil
}

// parseCSV stops at one cell more than is wanted.
func parseCSV(text []byte, want int) ([]uint32, error) {
	gids := make([]uint32, 0, min(want+1, len(text)))
	for field := range bytes.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r <= ' ' }) {
		// Some exporters write flipped tiles as negative numbers.
		gid, err := strconv.ParseInt(string(field), 10, 64)
		if err != nil || gid < math.MinInt32 || gid > math.MaxUint32 {
			return nil, fmt.Errorf("%.20q is not a tile number; %s", string(field), saveAgain)
		}
		if gids = append(gids, uint32(gid)); len(gids) > want {
			break
		}
	}
	return gids, nil
}

func (u *unpacker) parseBase64(text []byte, compression string, want int) ([]uint32, error) {
	data, err := fromBase64(text)
	if err != nil {
		return nil, fmt.Errorf("the data is not Base64 (%w); %s", err, saveAgain)
	}
	if compression != "" {
		if u.unpacked += 4 * want; u.unpacked > files.MaxBytes {
			return nil, errors.New("decompressed, the layers come to more than the limit of 64 MiB; use fewer or smaller ones")
		}
		if data, err = u.inflate(data, compression, 4*(want+1)); err != nil {
			return nil, err
		}
	}
	gids := make([]uint32, len(data)/4)
	for i := range gids {
		gids[i] = binary.LittleEndian.Uint32(data[4*i:])
	}
	return gids, nil
}

func fromBase64(text []byte) ([]byte, error) {
	text = bytes.Map(func(r rune) rune {
		if r <= ' ' || r == '=' {
			return -1
		}
		return r
	}, text)
	return base64.RawStdEncoding.AppendDecode(nil, text)
}

// inflate stops at a limit, so that a small file cannot fill the memory.
func (u *unpacker) inflate(data []byte, compression string, limit int) ([]byte, error) {
	packed := bytes.NewReader(data)
	var stream io.Reader
	var err error
	switch compression {
	case "gzip":
		stream, err = &u.gzip, u.gzip.Reset(packed)
	case "zlib":
		if reusable, ok := u.zlib.(zlib.Resetter); ok {
			err = reusable.Reset(packed, nil)
		} else {
			u.zlib, err = zlib.NewReader(packed)
		}
		stream = u.zlib
	case "zstd":
		if u.zstd == nil {
			u.zstd, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(2*files.MaxBytes))
		}
		if stream = u.zstd; err == nil {
			err = u.zstd.Reset(packed)
		}
	default:
		return nil, fmt.Errorf("the compression %.40q is unknown; choose gzip, zlib, zstd or none", compression)
	}
	out := bytes.NewBuffer(make([]byte, 0, limit+bytes.MinRead))
	if err == nil {
		_, err = out.ReadFrom(io.LimitReader(stream, int64(limit)))
	}
	if err != nil {
		return nil, fmt.Errorf("the %s data is damaged, or unpacks past the limit of 64 MiB (%w); %s", compression, err, saveAgain)
	}
	return out.Bytes(), nil
}
