export const FACTUALITY_WEIGHTS: string = `
0.11 above + acl DT
-0.50 above + acl MD
0.15 above + acl NNP
-0.23 above + acl NNPS
0.22 above + acl NNS
0.29 above + acl VBD
-0.30 above + acl VBP
-0.11 above + acl VBZ
0.10 above + acl:relcl CD
-0.40 above + acl:relcl DT
0.09 above + acl:relcl JJ
-0.22 above + acl:relcl NN
0.30 above + acl:relcl NNS
0.17 above + acl:relcl VBD
0.18 above + acl:relcl VBP
-0.38 above + acl:relcl VBZ
-0.10 above + advcl JJR
-0.45 above + advcl MD
-0.50 above + advcl RB
-0.34 above + advcl VB
0.93 above + advcl VBD
-0.06 above + advcl VBG
-0.08 above + advcl VBN
-0.30 above + advcl VBP
0.14 above + advcl VBZ
0.15 above + advcl:relcl VBZ
-0.13 above + advcl:relcl WRB
0.07 above + amod NNS
0.12 above + appos NN
0.09 above + ccomp VBD
0.06 above + ccomp VBP
-0.10 above + ccomp VBZ
0.32 above + csubj VBD
-0.42 above + csubj VBZ
0.15 above + parataxis CD
-0.13 above + parataxis JJ
0.28 above + parataxis MD
-0.07 above + parataxis NN
0.11 above + parataxis NNP
-0.19 above + parataxis VBD
-0.24 above + parataxis VBP
0.07 above + parataxis VBZ
-0.30 above + xcomp MD
-0.39 above + xcomp VB
1.41 above + xcomp VBD
-0.36 above + xcomp VBG
0.19 above + xcomp VBP
-0.16 above - acl NN
-0.20 above - acl:relcl DT
0.13 above - acl:relcl NNS
0.09 above - acl:relcl VBZ
0.18 above - advcl MD
-0.21 above - advcl VB
0.18 above - advcl VBD
-0.15 above - advcl VBG
-0.09 above - advcl VBN
-0.07 above - advcl VBP
-0.07 above - ccomp JJ
-0.21 above - ccomp MD
-0.08 above - ccomp VBD
-0.17 above - ccomp VBG
0.14 above - ccomp VBP
0.20 above - parataxis MD
0.32 above - parataxis NN
-0.13 above - parataxis VB
0.16 above - parataxis VBD
-0.17 above - parataxis VBP
-0.18 above - xcomp MD
0.28 above - xcomp VBD
0.40 above - xcomp VBG
-0.20 above - xcomp VBP
-0.29 above - xcomp VBZ
-0.16 above ? acl JJ
-0.29 above ? acl MD
-0.14 above ? acl NN
-0.08 above ? acl NNS
0.54 above ? acl VBD
0.09 above ? acl VBP
-0.33 above ? acl VBZ
-0.10 above ? acl:relcl NN
-0.27 above ? acl:relcl NNS
0.42 above ? acl:relcl VBZ
-0.16 above ? advcl JJ
-0.61 above ? advcl MD
0.06 above ? advcl RB
-0.53 above ? advcl VB
0.84 above ? advcl VBD
-0.22 above ? advcl VBG
0.45 above ? advcl VBN
0.11 above ? advcl VBP
-0.15 above ? advcl VBZ
0.30 above ? advcl:relcl VBZ
-0.30 above ? ccomp JJ
0.11 above ? ccomp VB
-0.20 above ? ccomp VBD
0.50 above ? ccomp VBG
-0.31 above ? ccomp VBP
0.36 above ? ccomp VBZ
-0.11 above ? compound NN
-0.66 above ? csubj MD
0.76 above ? csubj VBD
0.22 above ? csubj VBZ
-0.23 above ? parataxis MD
0.20 above ? parataxis NN
-0.13 above ? parataxis VB
0.21 above ? parataxis VBD
-0.24 above ? parataxis VBP
0.07 above ? parataxis VBZ
0.17 above ? xcomp JJ
-0.86 above ? xcomp MD
0.72 above ? xcomp VBD
-0.16 above ? xcomp VBG
0.12 above ? xcomp VBN
-0.23 above ? xcomp VBP
-0.17 above r advcl VBD
-0.13 above r advcl VBP
-0.32 above r ccomp VBG
0.25 above r ccomp VBP
0.06 above r ccomp VBZ
-0.22 above r csubj VBZ
-0.07 above r xcomp VBP
0.28 above r xcomp VBZ
0.20 adverb + above
-0.11 adverb + actually
0.14 adverb + ago
-0.17 adverb + along
0.23 adverb + already
0.17 adverb + always
0.19 adverb + around
-0.19 adverb + away
0.07 adverb + back
0.07 adverb + before
0.09 adverb + below
0.11 adverb + certainly
0.08 adverb + clearly
0.06 adverb + completely
0.14 adverb + constantly
0.43 adverb + currently
0.10 adverb + daily
-0.15 adverb + definitely
-0.10 adverb + down
0.14 adverb + early
-0.18 adverb + easily
-0.07 adverb + essentially
0.12 adverb + even
-0.10 adverb + eventually
0.17 adverb + ever
0.10 adverb + far
0.12 adverb + first
-0.42 adverb + forward
0.18 adverb + hard
0.29 adverb + here
0.22 adverb + highly
-0.15 adverb + home
0.23 adverb + how
-0.08 adverb + however
-0.07 adverb + in
-0.06 adverb + just
0.24 adverb + literally
-0.11 adverb + more
0.11 adverb + much
0.15 adverb + night
-0.09 adverb + normally
0.32 adverb + not
0.77 adverb + now
-0.22 adverb + often
0.16 adverb + only
0.06 adverb + personally
-0.09 adverb + probably
0.10 adverb + quickly
-0.18 adverb + rarely
0.15 adverb + recently
0.12 adverb + simply
-0.30 adverb + so
-0.16 adverb + sometimes
-0.76 adverb + soon
0.40 adverb + still
-0.30 adverb + summer
-0.40 adverb + then
0.26 adverb + there
0.12 adverb + though
0.15 adverb + time
-0.10 adverb + today
-0.19 adverb + together
-0.19 adverb + tonight
-0.44 adverb + too
-0.12 adverb + typically
-0.12 adverb + up
-0.14 adverb + usually
-0.29 adverb + way
-0.32 adverb + week
0.13 adverb + well
-0.48 adverb + when
0.08 adverb + why
0.08 adverb + yesterday
-0.47 adverb + yet
-0.12 adverb - again
-0.08 adverb - anymore
-0.09 adverb - back
-0.10 adverb - either
0.39 adverb - enough
-0.13 adverb - ever
0.17 adverb - hard
-0.22 adverb - here
0.31 adverb - honestly
0.11 adverb - however
0.19 adverb - just
0.10 adverb - long
-0.44 adverb - never
0.19 adverb - now
-0.16 adverb - really
-0.43 adverb - so
-0.50 adverb - then
0.10 adverb - there
-0.20 adverb - time
0.30 adverb - well
-0.48 adverb - yet
-0.12 adverb ? accordingly
-0.12 adverb ? actually
-0.20 adverb ? again
-0.07 adverb ? ahead
-0.16 adverb ? all
-0.09 adverb ? along
0.46 adverb ? already
-0.09 adverb ? also
0.47 adverb ? always
0.10 adverb ? anywhere
-0.08 adverb ? around
-0.35 adverb ? asap
-0.06 adverb ? below
-0.26 adverb ? bit
-0.30 adverb ? carefully
0.32 adverb ? day
-0.16 adverb ? directly
-0.11 adverb ? down
-0.15 adverb ? easily
0.29 adverb ? elsewhere
0.14 adverb ? especially
0.23 adverb ? even
-0.07 adverb ? ever
0.24 adverb ? far
0.19 adverb ? finally
-0.10 adverb ? first
0.18 adverb ? forward
0.20 adverb ? further
0.10 adverb ? greatly
0.19 adverb ? hard
0.34 adverb ? highly
-0.07 adverb ? home
-0.12 adverb ? how
0.33 adverb ? however
-0.28 adverb ? immediately
0.07 adverb ? in
0.07 adverb ? instead
0.23 adverb ? just
-0.13 adverb ? likely
-0.21 adverb ? more
-0.13 adverb ? morning
0.19 adverb ? much
0.26 adverb ? night
0.27 adverb ? often
0.30 adverb ? on
-0.19 adverb ? once
0.33 adverb ? only
0.11 adverb ? otherwise
0.06 adverb ? outside
-0.16 adverb ? perhaps
0.11 adverb ? personally
-0.20 adverb ? possibly
-0.29 adverb ? probably
-0.12 adverb ? properly
-0.14 adverb ? quickly
0.12 adverb ? right
0.09 adverb ? simply
-0.13 adverb ? so
-0.11 adverb ? somewhere
-0.27 adverb ? soon
0.31 adverb ? still
-0.15 adverb ? then
0.13 adverb ? there
0.13 adverb ? though
0.23 adverb ? time
-0.18 adverb ? together
-0.52 adverb ? tomorrow
-0.31 adverb ? too
-0.19 adverb ? way
-0.31 adverb ? week
0.36 adverb ? well
-0.28 adverb ? when
-0.19 adverb ? where
0.44 adverb ? why
0.13 adverb ? yet
0.15 adverb r now
-0.38 aux + be
0.18 aux + do
-0.06 aux + get
1.17 aux + have
-0.19 aux - be
0.22 aux - could
-0.24 aux - do
-0.33 aux - get
-0.11 aux - have
-0.19 aux - may
0.22 aux - should
-0.67 aux - will
-0.24 aux - would
0.07 aux ? be
-0.15 aux ? can
-0.32 aux ? could
0.19 aux ? do
-0.33 aux ? get
0.90 aux ? have
0.39 aux ? may
-0.13 aux ? might
0.15 aux ? must
-0.27 aux ? shall
-0.64 aux ? should
-0.42 aux ? will
-0.19 aux ? would
-0.35 aux r be
0.54 aux r have
-0.08 determiner + a
-0.42 determiner + all
0.22 determiner + an
-0.07 determiner + another
-0.70 determiner + any
0.50 determiner + every
-0.36 determiner + no
-0.11 determiner + some
0.10 determiner + that
0.30 determiner + the
0.17 determiner + this
-0.20 determiner + those
0.14 determiner - an
0.28 determiner - the
-0.21 determiner ? an
-0.14 determiner ? any
0.09 determiner ? every
0.26 determiner ? no
-0.21 determiner ? some
-0.10 determiner ? this
1.30 is +
1.19 is + ++ under +
0.07 is + ++ under -
0.20 is + +- under +
0.33 is + +? under +
0.45 is + stated
0.14 is -
-0.17 is - +- under -
-0.07 is - ?- under -
0.25 is - negated
-0.13 is ?
0.99 is ? ++ under ?
0.24 is ? +- under ?
0.37 is ? +? under -
0.49 is ? +? under ?
-0.52 is ? -+ under ?
-0.19 is ? -? under ?
0.48 is ? ?- under +
0.28 is ? ?- under ?
0.12 is ? ?- under r
0.06 is ? ?? under +
0.17 is ? ?? under -
0.23 is ? ?? under ?
-0.27 is ? ?? under r
0.62 is ? beside an open clause
-0.50 is ? command
0.23 is ? condition
0.10 is ? consequence
0.23 is ? infinitive
-0.34 is ? modal about to
0.23 is ? modal can
-1.03 is ? modal going to
0.84 is ? modal have to
-0.31 is ? modal may
-0.21 is ? modal might
0.64 is ? modal must
-0.42 is ? modal shall
0.07 is ? modal should
-0.29 is ? modal supposed to
-0.77 is ? modal will
0.20 is ? modal would
0.14 is ? question
0.50 is ? report under -
0.64 is ? report under ?
0.75 is ? wh-question
1.76 is r
0.11 is r +- under r
-0.42 is r report under +
0.36 is r report under r
0.20 link + acl VBD
-0.21 link + acl VBG
-0.15 link + acl VBN
0.13 link + acl:relcl VBD
-0.08 link + acl:relcl VBP
-0.13 link + acl:relcl VBZ
0.08 link + advcl VBD
-0.10 link + advcl VBN
-0.26 link + advcl VBP
-0.33 link + advcl VBZ
0.11 link + advcl:relcl VBD
0.06 link + advcl:relcl VBP
-0.17 link + advcl:relcl VBZ
0.21 link + amod VBG
0.22 link + ccomp VBD
-0.21 link + ccomp VBZ
-0.16 link + csubj VB
-0.09 link + csubj VBG
-0.49 link + parataxis VB
0.59 link + parataxis VBD
-0.16 link + parataxis VBG
0.21 link + parataxis VBN
0.12 link + parataxis VBP
-0.20 link + parataxis VBZ
-0.60 link + root MD
-0.47 link + root VB
1.07 link + root VBD
-0.08 link + root VBG
0.62 link + root VBN
0.40 link + root VBP
0.54 link + root VBZ
0.47 link + xcomp VB
-0.17 link + xcomp VBN
0.09 link - acl:relcl VBD
-0.24 link - acl:relcl VBZ
-0.17 link - advcl MD
0.10 link - advcl VB
0.13 link - advcl VBD
-0.12 link - advcl VBG
-0.06 link - advcl VBZ
-0.39 link - ccomp MD
0.29 link - ccomp VBD
-0.07 link - ccomp VBZ
-0.22 link - csubj VB
-0.07 link - parataxis MD
0.24 link - parataxis VBD
0.25 link - parataxis VBP
-0.12 link - root MD
-0.29 link - root VB
0.26 link - root VBD
0.26 link - root VBP
0.16 link - root VBZ
0.07 link - xcomp VB
-0.29 link - xcomp VBG
0.15 link ? acl MD
-0.12 link ? acl VB
-0.36 link ? acl VBG
0.09 link ? acl VBP
-0.16 link ? acl:relcl MD
-0.08 link ? advcl MD
0.27 link ? advcl VB
-0.31 link ? advcl VBD
0.22 link ? advcl VBG
-0.12 link ? advcl VBZ
0.14 link ? advcl:relcl MD
-0.12 link ? appos MD
-0.20 link ? ccomp MD
-0.25 link ? ccomp VB
0.59 link ? ccomp VBD
-0.11 link ? ccomp VBG
-0.24 link ? ccomp VBP
0.33 link ? ccomp VBZ
0.31 link ? compound VB
0.28 link ? csubj VB
-0.07 link ? csubj VBG
-0.30 link ? root MD
-0.32 link ? root VB
0.82 link ? root VBD
0.36 link ? root VBG
0.30 link ? root VBP
0.31 link ? root VBZ
-0.21 link ? xcomp VB
-0.26 link ? xcomp VBN
-0.28 link r advcl VBG
0.45 link r ccomp VBD
0.14 link r ccomp VBP
-0.11 link r ccomp VBZ
0.10 link r csubj VBD
-0.12 link r csubj VBG
0.10 link r csubj VBP
0.22 link r xcomp VB
-0.07 link r xcomp VBG
-0.28 marker + about
0.29 marker + after
0.29 marker + although
0.20 marker + as
-0.25 marker + at
0.38 marker + because
-0.91 marker + before
-0.24 marker + by
-0.39 marker + for
-0.10 marker + from
-0.38 marker + in
-0.49 marker + into
-0.71 marker + of
-0.60 marker + on
-0.28 marker + once
0.38 marker + since
0.18 marker + though
-1.11 marker + to
-0.85 marker + until
0.49 marker + while
0.13 marker + with
-0.12 marker - as
0.07 marker - because
0.13 marker - for
-0.14 marker - from
0.12 marker - in
-0.19 marker - instead of
-0.11 marker - since
-0.13 marker - so
0.34 marker - that
-0.27 marker - to
-0.19 marker ? about
-0.10 marker ? after
0.54 marker ? although
0.76 marker ? as
-0.09 marker ? as if
0.18 marker ? because
-0.73 marker ? before
-0.16 marker ? by
-0.28 marker ? for
-0.21 marker ? from
-0.33 marker ? in
-0.37 marker ? in order to
0.16 marker ? like
-0.19 marker ? of
-0.38 marker ? on
-0.27 marker ? once
0.52 marker ? since
-0.21 marker ? so
-0.24 marker ? so that
-0.26 marker ? than
-0.21 marker ? that
-0.44 marker ? unless
-0.28 marker ? until
0.08 marker ? whether
-0.21 marker ? whether or not
0.16 marker ? while
-0.17 marker ? with
-0.28 marker r about
-0.13 marker r to
1.51 noun +
1.13 noun + ++ under +
-0.38 noun + ++ under ?
0.15 noun + +- under +
0.79 noun + stated
-0.46 noun -
-0.53 noun - +- under -
0.10 noun - -+ under +
-0.27 noun - ?- under -
0.56 noun - negated
-0.48 noun ?
0.62 noun ? ++ under ?
-0.42 noun ? +- under ?
0.59 noun ? +? under -
0.14 noun ? +? under ?
-0.57 noun ? -+ under ?
-0.38 noun ? -? under ?
0.84 noun ? ?- under +
-0.29 noun ? ?- under ?
0.29 noun ? ?- under r
0.08 noun ? ?? under +
-0.26 noun ? ?? under -
-0.67 noun ? ?? under ?
-0.52 noun ? ?? under r
0.16 noun ? beside an open clause
-0.88 noun ? command
-0.13 noun ? condition
0.65 noun ? consequence
0.23 noun ? infinitive
-0.40 noun ? modal about to
-0.24 noun ? modal can
-0.36 noun ? modal could
-1.11 noun ? modal going to
0.44 noun ? modal have to
-0.40 noun ? modal might
0.62 noun ? modal must
-0.65 noun ? modal shall
-0.64 noun ? modal should
-0.19 noun ? modal supposed to
-1.39 noun ? modal will
0.16 noun ? modal would
0.29 noun ? question
1.29 noun ? report under -
1.11 noun ? report under ?
1.28 noun ? wh-question
1.92 noun r
0.09 noun r ++ under r
0.09 noun r +- under r
-0.16 noun r +? under r
-0.12 noun r report under +
0.22 noun r report under r
0.70 outer + acl +
-0.19 outer + acl -
-0.77 outer + acl ?
0.09 outer + acl r
0.48 outer + acl:relcl +
-0.23 outer + acl:relcl -
-0.43 outer + acl:relcl ?
0.07 outer + acl:relcl r
0.20 outer + advcl +
-0.25 outer + advcl -
-0.67 outer + advcl ?
0.12 outer + advcl r
0.21 outer + advcl:relcl +
-0.32 outer + advcl:relcl ?
0.63 outer + amod +
-0.16 outer + amod -
-0.37 outer + amod ?
0.15 outer + appos +
0.32 outer + ccomp +
-0.22 outer + ccomp -
-0.07 outer + ccomp ?
-0.15 outer + csubj +
0.27 outer + parataxis +
-0.30 outer + parataxis ?
0.21 outer + xcomp +
0.12 outer - acl +
-0.33 outer - acl -
-0.05 outer - acl:relcl +
0.16 outer - advcl +
-0.09 outer - advcl -
-0.22 outer - advcl ?
0.15 outer - advcl r
-0.51 outer - ccomp ?
-0.30 outer - csubj +
-0.11 outer - xcomp +
-0.31 outer - xcomp -
0.59 outer ? acl +
-0.16 outer ? acl -
-0.45 outer ? acl ?
-0.19 outer ? acl r
0.27 outer ? acl:relcl -
-0.13 outer ? acl:relcl ?
-0.13 outer ? acl:relcl r
0.40 outer ? advcl +
-0.27 outer ? advcl -
-0.48 outer ? advcl ?
0.11 outer ? advcl r
0.07 outer ? advcl:relcl ?
0.23 outer ? ccomp +
0.23 outer ? ccomp -
-0.15 outer ? ccomp ?
-0.21 outer ? ccomp r
0.24 outer ? compound +
0.45 outer ? csubj +
0.33 outer ? csubj -
-0.31 outer ? csubj ?
0.13 outer ? csubj r
0.27 outer ? parataxis -
-0.16 outer ? parataxis ?
0.16 outer ? xcomp +
-0.08 outer ? xcomp -
-0.28 outer ? xcomp ?
-0.31 outer r advcl +
0.32 outer r ccomp +
-0.24 outer r csubj +
0.10 outer r csubj r
0.17 outer r xcomp r
0.13 subject + ADJ
-0.09 subject + DET
0.15 subject + NOUN
-0.23 subject + NUM
0.62 subject + PROPN
-0.27 subject + VERB
-0.12 subject + everyone
0.49 subject + he
0.38 subject + i
0.36 subject + she
0.11 subject + someone
-0.09 subject + that
0.10 subject + they
-0.15 subject + this
0.08 subject + we
-0.23 subject + what
-0.09 subject + which
-0.48 subject + who
-1.00 subject + you
-0.07 subject - ADJ
-0.12 subject - DET
0.12 subject - NOUN
0.06 subject - NUM
0.39 subject - he
-0.30 subject - it
0.07 subject - none
-0.08 subject - nothing
-0.40 subject - one
0.15 subject - she
-0.18 subject - this
0.10 subject - we
-0.50 subject - you
0.35 subject ? ADJ
0.19 subject ? DET
0.10 subject ? NOUN
-0.10 subject ? VERB
0.09 subject ? anyone
0.07 subject ? everything
0.31 subject ? he
0.24 subject ? i
0.16 subject ? it
0.16 subject ? nothing
0.56 subject ? one
0.16 subject ? she
0.37 subject ? someone
0.07 subject ? something
-0.09 subject ? that
0.08 subject ? they
-0.26 subject ? this
-0.36 subject ? we
-0.07 subject ? what
0.22 subject ? which
0.25 subject ? who
-0.29 subject ? you
-0.10 subject ? yourself
0.56 subject r NOUN
0.33 subject r PROPN
0.48 subject r he
0.10 subject r i
0.07 subject r it
0.10 subject r she
0.31 subject r they
-0.64 subject r you
-0.70 tense + MD VB
-0.54 tense + VB VB
-0.77 tense + VBD VB
1.48 tense + VBD VBD
0.45 tense + VBD VBG
1.06 tense + VBD VBN
-0.50 tense + VBG VBG
0.27 tense + VBG VBN
0.22 tense + VBN VBN
-0.33 tense + VBP VB
-0.13 tense + VBP VBG
0.55 tense + VBP VBN
0.09 tense + VBP VBP
-1.19 tense + VBZ VB
0.21 tense + VBZ VBD
0.14 tense + VBZ VBG
0.45 tense + VBZ VBN
-0.16 tense + VBZ VBP
-0.54 tense - MD VB
-0.24 tense - MD VBN
-0.40 tense - VB VB
0.46 tense - VBD VBD
0.39 tense - VBD VBG
0.39 tense - VBD VBN
-0.16 tense - VBG VBG
0.09 tense - VBN VBN
0.11 tense - VBP VB
-0.07 tense - VBP VBG
-0.16 tense - VBP VBN
0.26 tense - VBP VBP
-0.07 tense - VBZ VB
-0.22 tense - VBZ VBG
-0.22 tense - VBZ VBN
0.26 tense - VBZ VBZ
-0.37 tense ? MD VB
-0.48 tense ? MD VBN
-0.45 tense ? VB VB
-0.33 tense ? VB VBN
0.08 tense ? VBD VB
0.73 tense ? VBD VBD
0.11 tense ? VBD VBG
0.24 tense ? VBD VBN
-0.09 tense ? VBG VBG
-0.08 tense ? VBG VBN
0.20 tense ? VBN VBN
-0.39 tense ? VBP VB
0.38 tense ? VBP VBG
0.23 tense ? VBP VBN
0.16 tense ? VBP VBP
-0.24 tense ? VBZ VB
0.78 tense ? VBZ VBG
0.14 tense ? VBZ VBN
0.15 tense ? VBZ VBZ
-0.34 tense r VB VB
0.08 tense r VB VBN
1.01 tense r VBD VBD
-0.28 tense r VBD VBG
0.10 tense r VBD VBN
-0.37 tense r VBG VBG
0.12 tense r VBP VBG
0.45 tense r VBP VBN
-0.30 tense r VBP VBP
-0.12 tense r VBZ VBG
0.23 tense r VBZ VBN
0.18 tense r VBZ VBZ
-0.10 under + action
0.14 under + anything
0.13 under + area
0.08 under + be
-0.14 under + become
0.40 under + begin
-0.07 under + bring
-0.06 under + call
-0.07 under + cat
0.15 under + cause
0.07 under + change
0.13 under + clear
-0.20 under + come
0.09 under + comment
0.15 under + company
0.09 under + continue
-0.23 under + cost
-0.12 under + country
-0.41 under + day
0.48 under + do
0.08 under + end
0.28 under + everyone
0.06 under + everything
0.26 under + experience
0.10 under + family
0.39 under + far
-0.18 under + fat
0.11 under + file
0.28 under + find
-0.09 under + fine
0.15 under + force
-0.10 under + form
0.15 under + friend
0.18 under + get
0.08 under + give
-0.60 under + go
0.33 under + good
0.07 under + goodwyn
0.13 under + group
0.12 under + guy
0.19 under + happy
-0.27 under + have
-0.17 under + hear
-0.26 under + help
-0.13 under + helpful
-0.26 under + hesitate
-0.23 under + idea
0.06 under + important
0.12 under + information
-0.57 under + interested
0.30 under + issue
0.24 under + job
-0.31 under + kid
0.15 under + kind
-0.31 under + know
-0.09 under + lack
0.09 under + lead
-0.17 under + leave
-0.41 under + let
0.24 under + letter
0.15 under + like
-0.13 under + line
-0.34 under + long
-0.84 under + look
0.11 under + lot
0.14 under + love
0.12 under + man
0.22 under + manage
-0.44 under + matter
-0.57 under + mean
0.09 under + meet
0.11 under + meeting
-0.20 under + message
-0.29 under + more
0.16 under + much
0.09 under + name
0.10 under + nation
-0.16 under + need
-0.12 under + notice
0.07 under + old
0.06 under + one
-0.15 under + order
0.38 under + people
-0.26 under + person
0.06 under + picture
-0.12 under + piece
-0.76 under + plan
-0.14 under + product
0.09 under + quote
0.07 under + realize
0.20 under + reason
0.13 under + receive
0.12 under + recommend
0.07 under + remember
0.07 under + report
0.06 under + request
-0.21 under + right
0.09 under + room
-0.69 under + say
-0.38 under + see
0.22 under + seem
0.25 under + show
0.07 under + skill
-0.51 under + soon
0.16 under + sorry
0.19 under + stand
0.15 under + start
0.13 under + statement
-0.06 under + stay
-0.17 under + sure
0.10 under + surprised
-0.34 under + system
-0.31 under + talk
-0.10 under + tell
-0.24 under + test
0.28 under + thank
0.14 under + thanks
-0.18 under + thing
0.16 under + throw
-0.49 under + time
0.15 under + town
0.16 under + try
-0.15 under + turn
0.14 under + understand
0.23 under + use
-0.27 under + wait
-0.16 under + want
0.10 under + watch
0.10 under + water
-0.11 under + way
0.26 under + what
-0.25 under + whenever
-0.08 under + word
-0.23 under + worth
-0.31 under - able
-0.14 under - allow
-0.23 under - chance
-0.17 under - do
0.09 under - find
-0.23 under - forget
-0.20 under - get
-0.09 under - go
0.15 under - have
-0.20 under - hope
-0.25 under - impossible
-0.09 under - keep
0.16 under - know
-0.07 under - let
-0.28 under - make
-0.09 under - mean
-0.12 under - one
-0.19 under - refuse
-0.12 under - say
-0.32 under - sure
-0.22 under - take
0.08 under - tell
-0.20 under - that
-0.17 under - think
0.25 under - try
0.08 under - unable
0.12 under ? ability
0.23 under ? able
-0.17 under ? about
-0.17 under ? add
0.34 under ? advise
0.57 under ? afford
-0.22 under ? agree
0.34 under ? allow
-0.11 under ? approve
-0.17 under ? ask
0.17 under ? assume
-0.22 under ? assure
0.44 under ? attempt
-0.07 under ? available
-0.26 under ? avoid
0.19 under ? be
-0.22 under ? big
0.16 under ? bring
-0.07 under ? care
0.06 under ? chance
-0.16 under ? change
-0.45 under ? come
-0.10 under ? concern
-0.16 under ? consider
0.10 under ? contact
0.76 under ? continue
-0.11 under ? day
0.21 under ? decide
0.29 under ? determine
-0.11 under ? determined
-0.15 under ? difficult
0.17 under ? do
0.10 under ? eager
-0.19 under ? easy
0.11 under ? effort
-0.36 under ? encourage
0.32 under ? enjoy
0.27 under ? enough
-0.49 under ? ensure
-0.11 under ? expect
-0.10 under ? face
0.22 under ? feel
-0.32 under ? figure
0.38 under ? find
-0.54 under ? free
-0.22 under ? get
-0.12 under ? go
-0.36 under ? good
0.17 under ? guess
0.31 under ? happen
0.26 under ? happy
0.12 under ? hard
-0.07 under ? have
0.23 under ? help
-0.11 under ? helpful
0.12 under ? hire
0.21 under ? hold
-0.51 under ? hope
0.25 under ? hurt
-0.45 under ? idea
-0.08 under ? imagine
-0.58 under ? important
-0.42 under ? intend
0.22 under ? interesting
-0.06 under ? kill
-0.14 under ? know
0.08 under ? lead
-0.32 under ? learn
0.06 under ? leave
0.37 under ? like
-0.49 under ? likely
-0.51 under ? look
-0.29 under ? lot
0.40 under ? love
0.11 under ? make
0.17 under ? matter
-0.15 under ? mean
-0.38 under ? meeting
0.11 under ? mention
-0.11 under ? miss
0.17 under ? move
-0.37 under ? much
-0.11 under ? necessary
-0.48 under ? need
0.27 under ? note
0.31 under ? nothing
0.42 under ? notify
0.08 under ? offer
-0.24 under ? ok
0.25 under ? one
-0.25 under ? opportunity
-0.07 under ? option
0.09 under ? pay
0.07 under ? place
-0.35 under ? plan
0.26 under ? play
0.26 under ? point
-0.41 under ? possibility
-0.27 under ? possible
0.21 under ? prefer
-0.10 under ? prepare
0.09 under ? pressure
0.13 under ? problem
-0.23 under ? promise
-0.46 under ? propose
-0.10 under ? provide
-0.14 under ? put
-0.23 under ? read
-0.31 under ? ready
-0.14 under ? reason
-0.41 under ? recommend
-0.17 under ? request
-0.23 under ? right
-0.28 under ? risk
0.11 under ? run
0.09 under ? say
-0.16 under ? see
0.14 under ? seek
0.46 under ? seem
-0.12 under ? send
-0.06 under ? service
-0.33 under ? set
0.35 under ? show
0.15 under ? someone
0.12 under ? something
-0.26 under ? sound
-0.30 under ? spend
0.15 under ? start
0.09 under ? state
0.11 under ? stay
0.59 under ? stop
-0.26 under ? suggest
-0.28 under ? sure
0.14 under ? take
-0.20 under ? talk
0.21 under ? tell
0.76 under ? tend
0.35 under ? thank
-0.29 under ? thing
0.06 under ? think
0.43 under ? time
0.17 under ? tool
0.13 under ? travel
0.39 under ? try
-0.26 under ? urge
0.10 under ? use
-0.14 under ? vote
-0.15 under ? wait
-0.14 under ? walk
-0.54 under ? want
0.20 under ? what
0.21 under ? where
-0.29 under ? willing
-0.14 under ? wish
0.33 under ? wonder
-0.09 under ? work
-0.12 under ? year
-0.27 under r assume
0.09 under r believe
-0.10 under r claim
-0.14 under r explain
0.16 under r feel
-0.09 under r indicate
0.09 under r love
-0.19 under r mean
0.19 under r report
-0.26 under r say
0.69 under r seem
0.17 under r sure
0.08 under r tell
-0.29 under r think
0.07 verb + accuse
-0.11 verb + add
0.08 verb + address
0.08 verb + admit
0.24 verb + advise
0.06 verb + affect
0.07 verb + agree
-0.14 verb + allow
0.20 verb + appear
-0.19 verb + approve
-0.30 verb + arrive
0.22 verb + ask
-0.16 verb + assassinate
0.14 verb + attach
0.21 verb + attend
0.19 verb + base
0.22 verb + bear
0.08 verb + beat
-0.73 verb + become
-0.37 verb + begin
0.52 verb + believe
0.11 verb + blame
-0.13 verb + blow
0.14 verb + break
-0.20 verb + build
-0.11 verb + buy
-0.11 verb + call
0.06 verb + capture
0.13 verb + carry
-0.17 verb + catch
-0.07 verb + change
0.08 verb + charge
-0.26 verb + check
-0.08 verb + choose
0.21 verb + claim
-0.15 verb + clean
-0.44 verb + close
-0.43 verb + come
0.11 verb + compare
0.11 verb + complain
-0.09 verb + complete
-0.09 verb + conclude
0.13 verb + consider
0.19 verb + contain
-0.22 verb + cook
0.13 verb + cover
0.12 verb + cut
0.11 verb + date
0.20 verb + deal
-0.29 verb + decide
0.18 verb + deliver
0.11 verb + demand
0.08 verb + demonstrate
0.22 verb + describe
0.20 verb + design
-0.12 verb + develop
0.11 verb + discuss
0.08 verb + dismiss
-0.35 verb + do
0.06 verb + drag
-0.11 verb + draw
0.13 verb + drive
-0.19 verb + drop
0.19 verb + eat
0.16 verb + emerge
-0.19 verb + end
0.15 verb + enjoy
-0.16 verb + execute
0.07 verb + exist
-0.17 verb + expand
-0.32 verb + expect
0.07 verb + explain
-0.09 verb + fail
-0.21 verb + fall
-0.10 verb + fax
0.08 verb + feed
0.14 verb + feel
-0.10 verb + fight
-0.07 verb + fill
-0.49 verb + find
0.10 verb + finish
-0.28 verb + fix
0.07 verb + fly
0.06 verb + focus
0.19 verb + follow
-0.07 verb + forbid
-0.07 verb + force
0.08 verb + forget
0.10 verb + form
0.08 verb + fund
-0.07 verb + generate
-0.55 verb + get
-1.24 verb + go
-0.16 verb + graduate
-0.07 verb + grow
0.22 verb + guess
-0.06 verb + handle
-0.07 verb + hang
0.21 verb + happen
0.29 verb + hate
0.17 verb + have
-0.09 verb + head
-0.28 verb + hear
-0.24 verb + help
-0.06 verb + hide
-0.12 verb + hiss
-0.14 verb + hit
0.18 verb + hope
0.07 verb + host
0.09 verb + ignore
0.27 verb + include
0.07 verb + increase
0.16 verb + indicate
0.10 verb + inform
0.11 verb + install
-0.61 verb + intend
0.07 verb + introduce
0.13 verb + invite
-0.19 verb + involve
-0.19 verb + join
0.21 verb + keep
-0.10 verb + kill
0.44 verb + know
0.07 verb + laugh
-0.17 verb + launch
-0.14 verb + lead
-0.19 verb + learn
-0.27 verb + leave
-0.30 verb + let
-0.10 verb + lie
0.16 verb + like
0.24 verb + list
0.14 verb + listen
0.44 verb + live
0.13 verb + locate
0.42 verb + look
0.15 verb + lose
0.54 verb + love
0.22 verb + maintain
-0.12 verb + make
0.13 verb + manage
0.15 verb + mean
0.13 verb + mention
0.13 verb + miss
-0.24 verb + move
0.18 verb + name
-0.12 verb + need
-0.08 verb + notice
0.29 verb + offer
0.16 verb + open
-0.30 verb + order
0.09 verb + own
0.19 verb + perform
-0.25 verb + pick
0.17 verb + place
-0.44 verb + plan
0.30 verb + play
0.10 verb + point
0.12 verb + pose
0.08 verb + post
0.18 verb + prefer
0.17 verb + promise
-0.06 verb + promote
-0.09 verb + propose
0.12 verb + pull
-0.15 verb + put
0.10 verb + quote
-0.09 verb + read
-0.28 verb + receive
0.11 verb + recommend
0.25 verb + refer
-0.20 verb + reference
0.11 verb + refuse
0.16 verb + relate
0.23 verb + remain
-0.21 verb + remove
0.10 verb + rent
0.18 verb + report
0.13 verb + represent
0.15 verb + request
-0.19 verb + respond
0.10 verb + result
-0.44 verb + return
-0.24 verb + rip
-0.14 verb + ruin
0.26 verb + run
-0.07 verb + save
0.46 verb + say
0.27 verb + seek
0.50 verb + seem
0.06 verb + send
0.14 verb + serve
-0.36 verb + set
0.20 verb + shoot
0.26 verb + show
-0.34 verb + sign
0.11 verb + sit
0.23 verb + sound
-0.20 verb + spend
0.24 verb + stand
-0.28 verb + start
0.21 verb + state
-0.20 verb + stay
-0.07 verb + stop
0.16 verb + study
-0.17 verb + submit
0.08 verb + suck
0.09 verb + suggest
-0.46 verb + suppose
0.10 verb + suspect
-0.67 verb + take
0.10 verb + taste
0.45 verb + tell
0.09 verb + tend
0.55 verb + thank
0.45 verb + think
-0.15 verb + throw
0.07 verb + track
0.06 verb + train
-0.10 verb + trust
-0.21 verb + try
-0.16 verb + turn
0.30 verb + understand
-0.12 verb + use
0.07 verb + visit
0.17 verb + wait
-0.09 verb + wake
-0.10 verb + want
0.28 verb + watch
-0.08 verb + wish
0.25 verb + wonder
0.06 verb + work
0.11 verb + write
-0.08 verb - accept
0.32 verb - afford
-0.19 verb - allow
0.41 verb - believe
0.14 verb - bite
-0.21 verb - call
0.32 verb - care
-0.22 verb - change
-0.28 verb - come
-0.26 verb - deliver
-0.08 verb - do
0.19 verb - eat
0.39 verb - feel
0.10 verb - find
-0.52 verb - go
-0.13 verb - happen
0.19 verb - have
0.15 verb - hear
0.18 verb - help
-0.20 verb - hurt
0.07 verb - know
0.45 verb - leave
-0.07 verb - let
-0.43 verb - make
0.18 verb - mean
0.17 verb - need
0.17 verb - notice
-0.23 verb - pay
-0.31 verb - reach
0.21 verb - read
-0.11 verb - receive
0.17 verb - recommend
0.10 verb - remember
-0.30 verb - return
0.14 verb - say
0.26 verb - seem
-0.07 verb - send
0.08 verb - stop
-0.19 verb - take
-0.25 verb - tell
0.24 verb - think
0.17 verb - understand
0.18 verb - use
0.31 verb - wait
-0.12 verb - want
-0.19 verb ? accept
-0.07 verb ? achieve
-0.12 verb ? act
0.19 verb ? add
-0.14 verb ? adjust
0.21 verb ? advise
0.12 verb ? affect
-0.14 verb ? agree
0.10 verb ? allow
0.13 verb ? answer
-0.39 verb ? apply
0.11 verb ? appreciate
-0.43 verb ? approve
-0.19 verb ? argue
-0.12 verb ? arrive
0.14 verb ? ask
0.39 verb ? assume
0.30 verb ? assure
0.67 verb ? attach
-0.18 verb ? attack
-0.25 verb ? attend
0.29 verb ? bear
-0.22 verb ? become
0.24 verb ? believe
-0.13 verb ? benefit
0.12 verb ? bite
-0.32 verb ? book
0.18 verb ? break
0.07 verb ? breathe
-0.39 verb ? bring
-0.22 verb ? burn
-0.45 verb ? buy
-0.45 verb ? call
0.15 verb ? cancel
-0.15 verb ? care
-0.07 verb ? cause
-0.24 verb ? change
-0.24 verb ? check
-0.27 verb ? choose
-0.10 verb ? clean
-0.19 verb ? click
-0.26 verb ? close
-0.20 verb ? come
-0.08 verb ? compete
0.08 verb ? complete
-0.16 verb ? contact
0.14 verb ? continue
-0.09 verb ? control
0.15 verb ? cost
0.25 verb ? cover
-0.10 verb ? create
0.11 verb ? cut
0.45 verb ? deal
-0.10 verb ? decide
-0.33 verb ? decline
-0.27 verb ? delete
-0.18 verb ? deliver
-0.20 verb ? demonstrate
0.30 verb ? destroy
-0.07 verb ? determine
-0.21 verb ? develop
-0.64 verb ? discuss
-0.08 verb ? do
-0.16 verb ? drink
0.43 verb ? drive
0.14 verb ? eat
-0.11 verb ? eliminate
-0.27 verb ? encourage
-0.07 verb ? end
0.10 verb ? enter
0.27 verb ? escape
-0.30 verb ? establish
0.12 verb ? expand
0.30 verb ? expect
0.06 verb ? explore
-0.16 verb ? extend
-0.10 verb ? face
-0.08 verb ? fall
-0.25 verb ? fax
0.08 verb ? feed
0.33 verb ? feel
-0.17 verb ? fight
0.09 verb ? fill
-0.09 verb ? find
-0.30 verb ? finish
-0.09 verb ? fit
-0.55 verb ? fix
-0.27 verb ? fly
0.12 verb ? focus
-0.17 verb ? follow
-0.23 verb ? form
-0.27 verb ? forward
0.13 verb ? gain
-0.38 verb ? get
-0.47 verb ? go
-0.07 verb ? grab
-0.28 verb ? grow
0.21 verb ? guess
-0.15 verb ? handle
0.28 verb ? hang
-0.08 verb ? happen
0.30 verb ? have
0.43 verb ? hear
-0.17 verb ? help
-0.13 verb ? hire
-0.17 verb ? hit
0.65 verb ? hope
0.24 verb ? identify
0.14 verb ? ignore
0.44 verb ? imagine
0.13 verb ? include
-0.13 verb ? initial
-0.55 verb ? join
0.15 verb ? jump
0.27 verb ? keep
-0.24 verb ? kill
0.08 verb ? know
-0.37 verb ? launch
-0.10 verb ? lead
-0.65 verb ? learn
-0.21 verb ? leave
-0.16 verb ? let
1.20 verb ? like
0.23 verb ? live
0.46 verb ? look
0.62 verb ? love
-0.07 verb ? manage
-0.15 verb ? mark
-0.22 verb ? marry
0.64 verb ? mean
-0.34 verb ? meet
0.15 verb ? mention
0.10 verb ? miss
-0.32 verb ? monitor
-0.19 verb ? move
-0.13 verb ? need
-0.15 verb ? negotiate
0.36 verb ? note
0.17 verb ? notice
0.10 verb ? obtain
-0.14 verb ? order
0.20 verb ? own
-0.37 verb ? participate
-0.18 verb ? pass
-0.19 verb ? pay
-0.12 verb ? pick
-0.08 verb ? place
-0.17 verb ? plan
0.29 verb ? play
-0.28 verb ? post
0.36 verb ? prefer
-0.12 verb ? prepare
-0.14 verb ? present
-0.15 verb ? prevent
-0.18 verb ? print
0.48 verb ? proceed
0.13 verb ? produce
0.20 verb ? protect
-0.33 verb ? prove
-0.12 verb ? provide
-0.30 verb ? pull
-0.14 verb ? purchase
-0.07 verb ? push
-0.06 verb ? raise
-0.15 verb ? rate
-0.17 verb ? reach
0.14 verb ? recall
0.19 verb ? receive
0.63 verb ? recommend
-0.12 verb ? reduce
0.35 verb ? refer
-0.13 verb ? reference
-0.28 verb ? release
0.41 verb ? remain
0.49 verb ? remember
-0.12 verb ? remove
-0.21 verb ? replace
-0.22 verb ? respond
-0.60 verb ? return
-0.29 verb ? review
0.36 verb ? run
0.72 verb ? say
-0.12 verb ? seek
0.40 verb ? seem
0.12 verb ? select
0.11 verb ? sell
-0.32 verb ? send
0.06 verb ? serve
0.10 verb ? settle
0.32 verb ? share
-0.12 verb ? shoot
-0.23 verb ? show
-0.12 verb ? sign
0.22 verb ? sit
0.09 verb ? sleep
-0.35 verb ? solve
0.21 verb ? speak
-0.41 verb ? spend
0.22 verb ? spread
0.24 verb ? stand
-0.10 verb ? start
-0.28 verb ? stay
0.11 verb ? stop
-0.07 verb ? strengthen
0.64 verb ? suggest
0.29 verb ? support
0.22 verb ? suppose
0.19 verb ? survive
-0.19 verb ? take
0.26 verb ? talk
0.46 verb ? tell
0.70 verb ? thank
0.78 verb ? think
-0.21 verb ? throw
-0.14 verb ? train
-0.21 verb ? travel
0.12 verb ? treat
0.11 verb ? trust
-0.10 verb ? understand
0.13 verb ? use
-0.25 verb ? verify
-0.40 verb ? visit
0.28 verb ? vomit
-0.22 verb ? vote
0.06 verb ? wait
0.07 verb ? walk
0.69 verb ? want
0.31 verb ? warn
0.11 verb ? wear
-0.37 verb ? win
0.33 verb ? worry
0.11 verb ? write
0.13 verb r call
0.09 verb r come
-0.11 verb r do
-0.14 verb r get
-0.24 verb r give
-1.02 verb r go
0.17 verb r know
-0.16 verb r look
-0.21 verb r make
0.09 verb r tell
`;
