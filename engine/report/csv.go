package report

import (
	"encoding/csv"
	"io"
	"regexp"
	"slices"
	"strings"

	"roulette/engine/books"
	"roulette/engine/wallet"
)

// WriteCSV writes one table under one header. Amounts are in major units with
// a decimal point, and no text can be taken for a formula.
func (r *Report) WriteCSV(out io.Writer) error {
	table, facts := csv.NewWriter(out), r.Facts()
	var cells []string
	write := func(lines []Line, head wallet.Head, cell func(Line) string) error {
		cells = cells[:0]
		for _, line := range slices.Concat(lines, facts, []Line{words("signed_hash", "", head.Text())}) {
			cells = append(cells, cell(line))
		}
		return table.Write(cells)
	}
	if err := write(r.columns(), wallet.Head{}, func(l Line) string { return l.Key }); err != nil {
		return err
	}
	for row, err := range r.rows {
		if err == nil {
			err = write(row.lines, row.head, Line.cell)
		}
		if err != nil {
			return err
		}
	}
	table.Flush()
	return table.Error()
}

func (r *Report) columns() []Line {
	switch r.Kind {
	case OfRounds:
		return roundColumns()
	case OfShifts:
		return shiftSheet(books.Summary{}, "", wallet.Head{}, r.Books.Settings.Currency).lines()
	}
	return r.Sheets[0].lines()
}

func (r *Report) rows(yield func(row, error) bool) {
	if r.rounds != nil {
		r.rounds(yield)
		return
	}
	for _, sheet := range r.Sheets {
		if !yield(row{sheet.lines(), sheet.Head}, nil) {
			return
		}
	}
}

func (s Sheet) lines() []Line {
	lines := slices.Clone(s.keys)
	for _, section := range s.Sections {
		lines = append(lines, section.Lines...)
	}
	return lines
}

const formulaSigns = "=+-@＝＋－＠"

// A spreadsheet set to a language with a decimal comma begins a cell after each semicolon too.
var formula = regexp.MustCompile(`(^|;)([\s\p{Z}"]*[` + strings.ReplaceAll(formulaSigns, "-", `\-`) + `])`)

func (l Line) cell() string {
	switch {
	case l.number != "":
		return l.number
	case strings.ContainsAny(l.Text, formulaSigns):
		return formula.ReplaceAllString(l.Text, "$1'$2")
	}
	return l.Text
}
