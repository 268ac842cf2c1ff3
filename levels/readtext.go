package levels

import "tiptoe/levels/internal/files"

// ReadText reads a regular file within the size limit and returns it as UTF-8.
func ReadText(path string) ([]byte, error) { return new(files.Reader).ReadText(path) }
