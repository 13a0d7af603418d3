package report

import (
	"bufio"
	_ "embed" // for the page
	"html/template"
	"io"
)

//go:embed page.html
var pageText string

// page is what the template sees.
type page struct {
	*Report
	Columns []Line
}

// WriteHTML writes a page to print, one sheet of paper a shift. It loads nothing from elsewhere.
func (r *Report) WriteHTML(to io.Writer) error {
	layout, err := template.New("page").Parse(pageText)
	if err != nil {
		return err
	}
	out, p := bufio.NewWriter(to), page{Report: r}
	if r.rounds != nil {
		p.Columns = roundColumns()
	}
	if err := layout.ExecuteTemplate(out, "top", p); err != nil {
		return err
	}
	if r.rounds != nil {
		// A journal at fault ends the page here, before any total or signed hash.
		for row, err := range r.rounds {
			if err == nil {
				err = writeCells(out, row.lines)
			}
			if err != nil {
				return err
			}
		}
	}
	if err := layout.ExecuteTemplate(out, "bottom", p); err != nil {
		return err
	}
	return out.Flush()
}

// writeCells leaves the template out, which would take most of a long list's time.
func writeCells(out *bufio.Writer, lines []Line) error {
	text := "<tr>"
	for _, line := range lines {
		text += "<td>" + template.HTMLEscapeString(line.Text) + "</td>"
	}
	_, err := out.WriteString(text + "</tr>\n")
	return err
}
