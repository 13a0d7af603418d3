package verify

import (
	"errors"
	"io"
	"iter"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"roulette/engine/fair"
)

// maxUnread bounds what is buffered for one record and the space before it.
const maxUnread = 16 * fair.MaxRecordBytes

var (
	errNoRecords = errors.New("it holds no records")
	errCutShort  = errors.New("the file is cut short")
)

// Text decodes a file by its byte-order mark, and as UTF-8 if it has none.
func Text(file io.Reader) io.Reader {
	return transform.NewReader(file, unicode.BOMOverride(transform.Nop))
}

// Records yields the text of each record in a file: one object, an array of
// them, or any number one after another. It ends at the first error.
func Records(file io.Reader) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		window := &window{source: Text(file)}
		// Duplicate keys are refused later, where the work is spread over the cores.
		decoder := jsontext.NewDecoder(window, jsontext.AllowDuplicateNames(true))
		for count := 0; ; count++ {
			window.end = decoder.InputOffset() + maxUnread
			record, err := next(decoder)
			switch {
			case errors.Is(err, io.EOF) && count > 0:
			case err != nil:
				yield(nil, describe(err))
			case yield(record.Clone(), nil):
				continue
			}
			return
		}
	}
}

// next steps over the brackets of an outermost array to the next record.
func next(decoder *jsontext.Decoder) (jsontext.Value, error) {
	for {
		kind, depth := decoder.PeekKind(), decoder.StackDepth()
		if bracket := kind == '[' && depth == 0 || kind == ']' && depth == 1; !bracket {
			record, err := decoder.ReadValue()
			if len(record) > fair.MaxRecordBytes {
				return nil, fair.ErrTooLarge
			}
			return record, err
		}
		if _, err := decoder.ReadToken(); err != nil {
			return nil, err
		}
	}
}

func describe(err error) error {
	switch {
	case errors.Is(err, io.EOF):
		return errNoRecords
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errCutShort
	case errors.Is(err, fair.ErrTooLarge):
		return fair.ErrTooLarge
	}
	return fair.DescribeSyntax(err)
}

// window stops a record that never ends from filling the memory.
type window struct {
	source    io.Reader
	read, end int64
}

func (w *window) Read(p []byte) (int, error) {
	if w.read >= w.end {
		return 0, fair.ErrTooLarge
	}
	n, err := w.source.Read(p)
	w.read += int64(n)
	return n, err
}
