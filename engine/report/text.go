package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"
)

// WriteText writes the report for a terminal or a plain printer.
func (r *Report) WriteText(to io.Writer) error {
	out := bufio.NewWriter(to)
	fmt.Fprintf(out, "%s: %s\n", r.Title(), r.Period)
	for _, fact := range r.Facts() {
		fmt.Fprintf(out, "%-10s%s\n", fact.Name, fact.Text)
	}
	fmt.Fprintf(out, "%-10s%s\n", "Key", r.Books.Signer)
	if r.rounds != nil {
		if err := r.listRounds(out); err != nil {
			return err
		}
	}
	for _, sheet := range r.AllSheets() {
		fmt.Fprintf(out, "\n%s\n%s\n", sheet.Title, strings.Repeat("=", 50))
		for _, section := range sheet.Sections {
			fmt.Fprintln(out, section.Title)
			for _, line := range section.Shown() {
				fmt.Fprintf(out, "  %-25s %22s\n", line.Name, line.Text)
			}
		}
		fmt.Fprintf(out, "Signed hash\n  %s\n", sheet.Head.Text())
	}
	if r.Nothing() != "" {
		fmt.Fprintf(out, "\n%s\n", r.Nothing())
	}
	return out.Flush()
}

// roundWidths are fixed so that no row waits for the last. Negative is flush left.
var roundWidths = []int{8, 5, -19, -11, -8, 5, 12, 12, 12, 0}

func (r *Report) listRounds(out *bufio.Writer) error {
	var text []byte
	write := func(lines []Line, cell func(Line) string) error {
		text = text[:0]
		for i, line := range lines {
			width := roundWidths[i]
			if i == 0 && r.Books.Epoch != "" {
				width += len(r.Books.Epoch) + 1
			}
			text = fmt.Appendf(text, "%*s  ", width, cell(line))
		}
		_, err := fmt.Fprintln(out, strings.TrimRight(string(text), " "))
		return err
	}
	fmt.Fprintln(out)
	if err := write(roundColumns(), func(l Line) string { return l.Name }); err != nil {
		return err
	}
	for row, err := range r.rounds {
		if err == nil {
			err = write(row.lines, func(l Line) string { return l.Text })
		}
		if err != nil {
			return err
		}
	}
	return nil
}
