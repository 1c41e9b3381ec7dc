package reading

import "strings"

// A wordSet is a list of folded words, each between spaces.
type wordSet string

func (s wordSet) has(w string) bool { return strings.Contains(string(s), " "+w+" ") }

// englishLeads may be added to the start of an answer, or left out.
const englishLeads wordSet = " a an the to "

// articles are those of German, the Romance languages, Dutch, the Scandinavian
// languages and Greek. They show gender, and so may not be left out.
const articles wordSet = " der die das ein eine le la les l' un une el los las una il lo gli uno un' o os um uma" +
	" de het een en ei ett ο η το οι τα "

// reflexives are the pronouns that belong to a verb, and make no second word of a prompt.
const reflexives wordSet = " se s' si sich zich sig seg się oneself "

// conjunctions join the items of a list.
const conjunctions wordSet = " and & und et y e и και "

// functions take an argument in brackets, which is no note.
const functions wordSet = " sin cos tan cot sec csc log ln exp lim det abs max min sum sqrt len print "

// shortForms has the key of each contraction that follows no rule.
var shortForms = map[string]string{
	"can't": "cannot", "won't": "willnot", "let's": "letus", "&": "and",
	"sth": "something", "sb": "someone", "somebody": "someone",
}

// contractions has the English word for what follows an apostrophe.
var contractions = map[string]string{"m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would"}

// contractsIs has the words after which 's is a verb, and not a possessive.
const contractsIs wordSet = " he she it that there here what where when who how why "
