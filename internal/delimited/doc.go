// Package delimited reads the rows of word lists and decks: delimited text, as
// people type it and as spreadsheets, Anki and Quizlet export it, and the formats
// that amount to the same rows.
//
// # Stages
//
// Each stage takes the result of the one before and leaves it unchanged. One that
// finds the file unclear gives a question, which names the option that answers it.
//
//  1. Text. The bytes are decoded, and every line end becomes LF. The
//     declarations above the rows are read (text.go).
//  2. Rows. A format splits the text into records, of which a sample is kept.
//  3. Columns. The sample shows the header (header.go), the width of a row
//     and the values of each column (column.go). [Open] ends here, and the
//     caller gives a use to the columns that nothing names.
//  4. Entries. The caller makes cards or words of [Table.Rows].
//
// # Delimited text
//
//	file        = { declaration | comment } { title } [ header ] { row | comment }
//	declaration = "sep=" character | "#" key ":" value    (Excel's and Anki's)
//	row         = field { separator field }
//	field       = '"' { character | '""' } '"' | text
//
// A row ends with its line, or at the row separator of the options. Blank rows are
// ignored, and so is the white space around a field. A comment starts with "#" and
// has one field, or starts with "# " and is split only by punctuation or has a
// colon, as "# Format: front|back" does. Under Anki's declarations, every line that
// starts with "#" is one.
//
// Quotes are text unless they enclose a whole field. They are also text if most of
// the lines between them are rows in their own right. A separator of several
// characters splits a row once, and knows no quotes. The semicolon of "&amp;" and
// its like separates nothing.
//
// The separator is the one that the options name, else the one that is declared,
// else whichever of tab, semicolon, pipe and comma splits a header, else whichever
// splits the rows most evenly. A comma or semicolon before a space, or a comma
// inside "1,000", is punctuation. Punctuation separates fields only where the rows
// have nothing else; such a file is called spaced. A row with too many fields is
// joined again at its punctuation, or else keeps the rest in its last field if that
// is free text. A dash, a colon or a space is never taken for the separator unasked.
//
// A header is the first row, or follows rows that are plainly titles. It has the
// names of columns (names.txt), or differs in kind from the values below it. A
// Markdown table is text with pipes, whose header stands above a rule.
//
// # JSON
//
//	file   = rows | value { value }                 (the latter is JSON lines)
//	rows   = "[" { record | array | text | rows } "]"
//	       | "{" { key ":" text } "}"               (each key with its text is a row)
//	       | "{" { key ":" record } "}"             (the key is one more column)
//	       | "{" { key ":" rows } "}"               (of several, the key is a theme)
//	record = "{" { name ":" ( text | "[" { text } "]" | record ) } "}"
//
// The names are the header. Numbers, true and false are texts as they are written,
// and null is blank. What stands beside the rows, such as a title, is skipped.
//
// # Markdown cards
//
// A deck may have either syntax. Headings, rules, comments and front matter are
// ignored, and whatever else is no card is skipped with a note.
//
//	hashcards = "Q:" text LF "A:" text | "C:" text with "[" gap "]"
//	obsidian  = line ( "::" | ":::" ) line
//	          | lines LF ( "?" | "??" ) LF lines
//	          | lines with "==" gap "=="
//
// A card of hashcards ends at the next one, a rule or a heading, and one of Obsidian
// at a blank line. The longer marks also make the reverse card. There and in a table,
// emphasis, links and code show as their text.
//
// # Hunspell
//
// A word list may be a dictionary, as hunspell(5) describes it:
//
//	file = count LF { word [ "/" flags ] { ( tab | " " id ":" ) field } LF }
//
// Only the words are read, in which "\/" is a slash. A line that starts with "#",
// "/" or white space is a comment.
package delimited
