// Written by `srl-train factuality fit`.
export const FACTUALITY_WEIGHTS: string = `
0.09 above + acl CD
0.14 above + acl DT
-0.23 above + acl MD
-0.26 above + acl NN
0.08 above + acl NNP
-0.24 above + acl NNPS
-0.21 above + acl VBP
0.09 above + acl:relcl CD
-0.52 above + acl:relcl DT
0.09 above + acl:relcl JJ
-0.18 above + acl:relcl NN
0.19 above + acl:relcl NNP
0.20 above + acl:relcl NNS
0.08 above + acl:relcl VBD
0.23 above + acl:relcl VBP
-0.49 above + acl:relcl VBZ
-0.07 above + acl:relcl WP
-0.12 above + advcl JJR
-0.25 above + advcl MD
-0.43 above + advcl RB
-0.51 above + advcl VB
0.55 above + advcl VBD
-0.06 above + advcl VBG
-0.13 above + advcl VBP
-0.06 above + advcl:relcl VBP
0.19 above + advcl:relcl VBZ
-0.13 above + advcl:relcl WRB
0.18 above + amod NNS
0.08 above + amod VBZ
0.24 above + appos NN
-0.10 above + ccomp VB
0.13 above + ccomp VBD
0.22 above + ccomp VBP
-0.30 above + ccomp VBZ
0.28 above + csubj VBD
-0.36 above + csubj VBZ
0.11 above + parataxis CD
-0.15 above + parataxis JJ
0.35 above + parataxis MD
0.16 above + parataxis NN
0.09 above + parataxis NNP
-0.45 above + parataxis VBD
-0.21 above + parataxis VBP
0.14 above + parataxis VBZ
-0.22 above + xcomp MD
-0.29 above + xcomp VB
0.90 above + xcomp VBD
-0.36 above + xcomp VBG
0.23 above + xcomp VBP
0.14 above + xcomp VBZ
-0.13 above - acl NN
-0.15 above - acl:relcl DT
0.12 above - acl:relcl NNS
0.17 above - advcl JJ
-0.21 above - advcl VB
0.28 above - advcl VBD
-0.13 above - advcl VBG
0.07 above - advcl VBZ
-0.14 above - ccomp JJ
-0.30 above - ccomp MD
-0.09 above - ccomp VB
-0.20 above - ccomp VBG
0.14 above - ccomp VBP
0.16 above - ccomp VBZ
0.22 above - parataxis MD
0.20 above - parataxis NN
-0.07 above - parataxis VBD
-0.17 above - xcomp MD
-0.06 above - xcomp VB
0.17 above - xcomp VBD
0.32 above - xcomp VBG
0.07 above - xcomp VBP
-0.22 above - xcomp VBZ
-0.25 above ? acl JJ
-0.27 above ? acl MD
-0.10 above ? acl NN
-0.06 above ? acl NNS
0.26 above ? acl VBD
0.25 above ? acl VBP
-0.22 above ? acl VBZ
-0.11 above ? acl:relcl NNS
0.50 above ? acl:relcl VBZ
0.18 above ? acl:relcl WP
-0.24 above ? advcl JJ
-0.45 above ? advcl MD
0.18 above ? advcl NN
0.32 above ? advcl RB
-0.48 above ? advcl VB
0.45 above ? advcl VBD
0.31 above ? advcl VBN
0.35 above ? advcl:relcl VBZ
0.22 above ? appos NN
-0.29 above ? ccomp JJ
0.26 above ? ccomp VB
-0.38 above ? ccomp VBD
0.26 above ? ccomp VBG
-0.17 above ? ccomp VBP
0.52 above ? ccomp VBZ
-0.16 above ? compound NN
0.39 above ? compound NNS
-0.49 above ? csubj MD
0.15 above ? csubj VB
0.72 above ? csubj VBD
0.08 above ? csubj VBZ
-0.07 above ? parataxis ADD
-0.19 above ? parataxis MD
0.28 above ? parataxis NN
-0.17 above ? parataxis VB
0.21 above ? parataxis VBD
0.08 above ? parataxis VBZ
0.15 above ? xcomp JJ
-0.58 above ? xcomp MD
0.27 above ? xcomp VBD
-0.22 above ? xcomp VBG
0.15 above ? xcomp VBN
0.13 above ? xcomp VBZ
-0.19 above r advcl VBD
-0.11 above r advcl VBP
-0.22 above r ccomp VB
-0.24 above r ccomp VBG
0.25 above r ccomp VBP
-0.34 above r csubj VBZ
0.21 above r xcomp VBZ
0.16 adverb + above
-0.08 adverb + actually
0.07 adverb + again
0.08 adverb + ago
-0.12 adverb + all
-0.08 adverb + along
0.26 adverb + already
-0.06 adverb + also
0.19 adverb + always
0.23 adverb + around
-0.14 adverb + away
0.13 adverb + back
0.15 adverb + before
0.08 adverb + below
0.12 adverb + certainly
0.08 adverb + clearly
0.15 adverb + constantly
0.46 adverb + currently
0.10 adverb + daily
0.11 adverb + day
-0.13 adverb + definitely
-0.15 adverb + down
0.15 adverb + early
-0.17 adverb + easily
-0.07 adverb + essentially
0.16 adverb + even
0.09 adverb + ever
0.11 adverb + far
0.07 adverb + finally
0.20 adverb + forth
-0.45 adverb + forward
0.16 adverb + hard
0.25 adverb + here
0.23 adverb + highly
-0.17 adverb + home
0.23 adverb + how
0.13 adverb + in
-0.17 adverb + late
0.23 adverb + literally
0.15 adverb + month
-0.06 adverb + more
-0.26 adverb + morning
0.12 adverb + night
-0.07 adverb + normally
0.24 adverb + not
0.57 adverb + now
0.09 adverb + off
-0.18 adverb + often
0.15 adverb + on
0.10 adverb + only
-0.11 adverb + out
0.14 adverb + over
0.06 adverb + personally
-0.11 adverb + probably
0.07 adverb + quickly
-0.34 adverb + rarely
0.12 adverb + recently
0.11 adverb + simply
-0.34 adverb + so
-0.16 adverb + sometimes
-0.81 adverb + soon
0.42 adverb + still
-0.25 adverb + summer
-0.29 adverb + then
0.23 adverb + there
0.20 adverb + though
0.07 adverb + time
-0.09 adverb + today
-0.29 adverb + together
-0.79 adverb + tomorrow
-0.17 adverb + tonight
-0.29 adverb + too
-0.10 adverb + typically
-0.15 adverb + up
-0.13 adverb + usually
-0.11 adverb + week
-0.44 adverb + when
0.06 adverb + why
-0.09 adverb - anymore
0.21 adverb - enough
0.30 adverb - honestly
0.08 adverb - however
0.23 adverb - just
-0.48 adverb - never
0.17 adverb - now
-0.15 adverb - really
-0.39 adverb - so
-0.07 adverb - still
-0.49 adverb - then
0.11 adverb - there
-0.20 adverb - time
0.26 adverb - well
-0.63 adverb - yet
-0.12 adverb ? accordingly
-0.13 adverb ? actually
-0.14 adverb ? again
-0.10 adverb ? all
-0.31 adverb ? almost
0.43 adverb ? already
0.47 adverb ? always
0.08 adverb ? anywhere
-0.35 adverb ? asap
0.10 adverb ? back
-0.17 adverb ? bit
-0.30 adverb ? carefully
0.34 adverb ? day
-0.13 adverb ? definitely
-0.12 adverb ? easily
0.32 adverb ? elsewhere
0.10 adverb ? especially
0.20 adverb ? even
0.36 adverb ? far
0.10 adverb ? first
0.08 adverb ? greatly
-0.15 adverb ? here
0.22 adverb ? highly
0.31 adverb ? however
-0.20 adverb ? immediately
0.14 adverb ? instead
0.29 adverb ? just
0.09 adverb ? late
-0.08 adverb ? long
-0.18 adverb ? more
-0.17 adverb ? morning
0.11 adverb ? night
0.09 adverb ? now
-0.17 adverb ? off
0.27 adverb ? often
0.44 adverb ? only
0.06 adverb ? otherwise
0.10 adverb ? outside
-0.12 adverb ? over
-0.13 adverb ? perhaps
0.13 adverb ? personally
-0.20 adverb ? possibly
-0.35 adverb ? probably
-0.22 adverb ? properly
-0.11 adverb ? quickly
0.11 adverb ? simply
-0.09 adverb ? so
-0.30 adverb ? soon
0.35 adverb ? still
-0.12 adverb ? then
-0.11 adverb ? there
0.30 adverb ? though
0.27 adverb ? time
-0.17 adverb ? today
-0.27 adverb ? together
-0.40 adverb ? tomorrow
-0.23 adverb ? too
-0.38 adverb ? up
-0.31 adverb ? week
0.21 adverb ? well
-0.54 adverb ? when
-0.06 adverb ? where
0.55 adverb ? why
-0.07 adverb ? year
0.07 adverb r just
0.16 adverb r now
-0.55 aux + be
-0.08 aux + get
1.10 aux + have
-0.28 aux + will
-0.23 aux - be
0.10 aux - can
0.20 aux - could
-0.30 aux - do
-0.25 aux - get
-0.13 aux - have
-0.10 aux - may
0.32 aux - should
-0.53 aux - will
-0.33 aux - would
0.08 aux ? be
-0.23 aux ? could
0.18 aux ? do
-0.31 aux ? get
0.94 aux ? have
0.25 aux ? may
-0.19 aux ? might
0.23 aux ? must
-0.21 aux ? shall
-0.52 aux ? should
-0.79 aux ? will
-0.16 aux ? would
-0.22 aux r be
-0.11 aux r do
0.50 aux r have
-0.55 determiner + all
0.18 determiner + an
-0.66 determiner + any
0.58 determiner + every
-0.40 determiner + no
-0.15 determiner + some
-0.30 determiner + that
0.36 determiner + the
0.21 determiner + this
-0.06 determiner - a
0.19 determiner - an
0.22 determiner - the
-0.15 determiner ? an
-0.27 determiner ? another
-0.10 determiner ? any
0.13 determiner ? every
0.23 determiner ? no
-0.20 determiner ? some
-0.08 determiner ? this
0.89 is +
1.02 is + ++ under +
0.23 is + ++ under ?
0.21 is + +- under +
0.19 is + +? under +
0.42 is + stated
-0.25 is + unlisted +? under +
0.22 is -
-0.17 is - +- under -
0.10 is - -+ under +
0.12 is - -? under +
-0.13 is - ?- under -
0.18 is - negated
-0.28 is ?
0.91 is ? ++ under ?
0.12 is ? +- under ?
-0.28 is ? +? under -
0.14 is ? +? under ?
0.31 is ? -? under -
-0.70 is ? -? under ?
0.55 is ? ?- under +
0.21 is ? ?- under ?
-0.15 is ? ?? under +
-0.28 is ? ?? under -
-0.13 is ? ?? under ?
-0.60 is ? ?? under r
0.44 is ? beside an open clause
-0.40 is ? command
-0.33 is ? consequence
-0.22 is ? hedge
0.34 is ? infinitive
0.18 is ? modal can
-0.76 is ? modal going to
-0.80 is ? modal going to past
0.08 is ? modal have to
1.52 is ? modal have to past
-0.21 is ? modal may
0.68 is ? modal must
-0.33 is ? modal shall
-0.31 is ? modal supposed to past
-0.30 is ? modal will
0.28 is ? modal would
-0.09 is ? question
0.15 is ? report under -
0.42 is ? report under ?
0.32 is ? unlisted +? under -
0.58 is ? unlisted +? under ?
0.35 is ? unlisted ?? under +
0.63 is ? unlisted ?? under -
0.22 is ? unlisted ?? under ?
0.37 is ? unlisted ?? under r
0.50 is ? unlisted report under -
0.32 is ? unlisted report under ?
0.45 is ? wh-question
1.41 is r
0.09 is r ++ under r
-0.17 is r unlisted report under +
0.18 is r unlisted report under r
-0.28 lemma abandon
-0.19 lemma accept
-0.28 lemma achieve
0.07 lemma add
0.06 lemma adhere
-0.18 lemma adjust
0.23 lemma advise
0.14 lemma affect
0.35 lemma afford
-0.10 lemma allow
0.24 lemma apologize
0.31 lemma appear
-0.36 lemma apply
-0.43 lemma approve
-0.13 lemma argue
0.10 lemma arrange
0.13 lemma arrest
-0.32 lemma arrive
0.20 lemma ask
-0.16 lemma assassinate
0.23 lemma assume
0.22 lemma assure
0.47 lemma attach
-0.18 lemma attack
-0.35 lemma attend
-0.06 lemma avoid
-0.10 lemma ban
0.17 lemma base
0.20 lemma bear
0.07 lemma beat
-0.54 lemma become
-0.29 lemma begin
0.62 lemma believe
0.23 lemma belong
-0.27 lemma bend
-0.12 lemma benefit
0.28 lemma bite
0.25 lemma blame
0.19 lemma bless
-0.17 lemma blow
-0.34 lemma board
-0.30 lemma book
0.07 lemma bother
0.25 lemma break
0.29 lemma breathe
-0.19 lemma bring
-0.13 lemma build
-0.16 lemma burn
-0.27 lemma buy
-0.24 lemma call
0.12 lemma capture
0.11 lemma care
-0.33 lemma catch
-0.27 lemma change
-0.11 lemma charge
-0.21 lemma check
-0.22 lemma choose
-0.17 lemma circulate
0.40 lemma claim
-0.13 lemma clean
-0.26 lemma click
0.23 lemma climb
-0.40 lemma close
-0.39 lemma come
-0.10 lemma compare
-0.10 lemma compete
0.13 lemma complain
-0.15 lemma conclude
0.09 lemma consider
-0.07 lemma contact
0.25 lemma contain
0.09 lemma continue
0.13 lemma convince
0.21 lemma cook
0.06 lemma cost
-0.10 lemma count
0.23 lemma cover
-0.15 lemma cross
-0.11 lemma cure
0.15 lemma cut
0.07 lemma date
0.28 lemma deal
-0.07 lemma decide
-0.34 lemma decline
-0.19 lemma delete
-0.22 lemma deliver
0.13 lemma demand
0.22 lemma deny
0.10 lemma depend
0.24 lemma describe
-0.10 lemma deserve
0.16 lemma design
0.08 lemma desire
0.19 lemma destroy
-0.10 lemma determine
-0.22 lemma develop
-0.36 lemma direct
-0.07 lemma disappear
-0.33 lemma disclose
-0.20 lemma discuss
0.09 lemma dismiss
-0.13 lemma distribute
-0.13 lemma do
-0.07 lemma draft
0.10 lemma drag
-0.17 lemma draw
-0.18 lemma drink
0.28 lemma drive
-0.39 lemma drop
0.25 lemma eat
0.10 lemma elect
-0.17 lemma eliminate
0.16 lemma emerge
-0.18 lemma enable
-0.17 lemma encourage
-0.21 lemma end
0.15 lemma enjoy
-0.14 lemma ensure
0.18 lemma escape
-0.11 lemma establish
-0.08 lemma examine
-0.20 lemma execute
-0.41 lemma exist
0.12 lemma expect
-0.32 lemma expire
0.06 lemma explain
-0.10 lemma express
-0.22 lemma extend
0.16 lemma face
-0.10 lemma fail
-0.38 lemma fall
-0.30 lemma fax
0.07 lemma fear
0.24 lemma feed
0.42 lemma feel
-0.17 lemma fight
0.06 lemma figure
-0.17 lemma file
0.09 lemma fill
-0.20 lemma find
-0.17 lemma finish
-0.57 lemma fix
0.07 lemma fly
-0.14 lemma fool
-0.07 lemma force
0.09 lemma forget
-0.09 lemma form
-0.22 lemma forward
-0.17 lemma fulfil
0.09 lemma fund
0.09 lemma gain
-0.18 lemma generate
-0.27 lemma get
-0.12 lemma give
-0.81 lemma go
-0.13 lemma graduate
-0.22 lemma grow
-0.07 lemma guarantee
0.22 lemma guess
-0.19 lemma handle
0.20 lemma hang
0.36 lemma hate
-0.20 lemma haul
0.18 lemma have
-0.21 lemma head
0.12 lemma hear
-0.11 lemma hesitate
0.17 lemma hide
0.19 lemma highlight
-0.32 lemma hire
-0.13 lemma hit
0.48 lemma hope
0.15 lemma identify
0.20 lemma ignore
0.24 lemma imagine
0.09 lemma implement
0.12 lemma impress
-0.29 lemma improve
0.10 lemma include
0.14 lemma incorporate
0.08 lemma indicate
0.22 lemma inform
-0.18 lemma initial
-0.10 lemma initiate
0.11 lemma inquire
-0.57 lemma intend
-0.22 lemma interview
0.29 lemma introduce
0.10 lemma invent
0.28 lemma invite
-0.17 lemma involve
0.14 lemma isolate
-0.12 lemma issue
-0.50 lemma join
0.06 lemma judge
0.08 lemma jump
-0.14 lemma kill
0.22 lemma know
0.09 lemma lack
0.20 lemma laugh
-0.47 lemma launch
-0.20 lemma lay
-0.20 lemma lead
-0.37 lemma learn
-0.14 lemma let
-0.10 lemma lie
0.57 lemma like
-0.45 lemma link
0.19 lemma list
0.15 lemma listen
0.33 lemma live
0.10 lemma locate
0.23 lemma look
0.11 lemma lose
0.52 lemma love
-0.07 lemma mail
0.20 lemma maintain
-0.19 lemma make
0.07 lemma manage
-0.08 lemma mark
-0.08 lemma matter
0.51 lemma mean
-0.25 lemma meet
-0.16 lemma melt
0.20 lemma mention
0.12 lemma migrate
0.25 lemma mind
0.13 lemma miss
-0.31 lemma monitor
0.07 lemma mount
-0.18 lemma move
0.23 lemma name
-0.07 lemma negotiate
0.30 lemma note
0.09 lemma notice
0.22 lemma obtain
0.19 lemma offer
0.41 lemma oppose
-0.25 lemma order
0.21 lemma owe
0.19 lemma own
-0.13 lemma park
-0.36 lemma participate
-0.14 lemma pass
-0.15 lemma paste
-0.25 lemma pay
0.19 lemma perceive
0.15 lemma perform
-0.25 lemma pick
-0.45 lemma plan
0.31 lemma play
0.17 lemma point
0.13 lemma pose
-0.18 lemma post
0.33 lemma prefer
-0.07 lemma present
0.23 lemma preserve
-0.12 lemma pretend
-0.20 lemma prevent
-0.22 lemma print
0.35 lemma proceed
-0.19 lemma produce
0.21 lemma promise
-0.21 lemma propose
0.09 lemma protect
-0.25 lemma prove
-0.16 lemma pull
-0.15 lemma purchase
-0.09 lemma pursue
-0.10 lemma push
-0.10 lemma put
0.20 lemma question
-0.07 lemma rate
-0.31 lemma reach
-0.18 lemma react
0.10 lemma read
0.23 lemma realize
0.23 lemma recall
-0.07 lemma receive
0.43 lemma recommend
-0.16 lemma recover
0.23 lemma recruit
-0.28 lemma reduce
0.47 lemma refer
-0.36 lemma reference
-0.11 lemma reflect
0.08 lemma refuse
-0.22 lemma regret
0.33 lemma relate
-0.06 lemma relax
-0.27 lemma release
0.43 lemma remain
0.32 lemma remember
-0.28 lemma remove
-0.06 lemma rent
0.13 lemma repeat
-0.13 lemma replace
0.29 lemma represent
0.11 lemma require
0.17 lemma reserve
-0.37 lemma respond
0.09 lemma result
-0.70 lemma return
-0.35 lemma review
0.26 lemma ride
-0.20 lemma rip
-0.08 lemma risk
-0.11 lemma roll
0.16 lemma rule
0.34 lemma run
0.10 lemma rush
-0.22 lemma sail
-0.13 lemma save
0.49 lemma say
0.23 lemma schedule
0.15 lemma search
0.21 lemma secure
0.15 lemma seek
0.62 lemma seem
-0.12 lemma seize
0.11 lemma select
-0.15 lemma send
-0.28 lemma set
0.08 lemma share
-0.21 lemma ship
-0.07 lemma shop
-0.07 lemma shut
-0.32 lemma sign
-0.28 lemma sink
0.26 lemma sit
0.17 lemma sleep
0.43 lemma smell
-0.27 lemma solve
0.46 lemma sound
0.13 lemma speak
-0.24 lemma spend
0.24 lemma spread
0.28 lemma stand
-0.28 lemma start
0.37 lemma state
-0.35 lemma stay
-0.06 lemma steal
0.42 lemma step
-0.10 lemma stick
0.10 lemma stop
0.30 lemma study
-0.20 lemma submit
0.13 lemma suck
0.17 lemma suffer
0.37 lemma suggest
0.28 lemma support
-0.14 lemma suppose
0.12 lemma surround
0.15 lemma survive
0.13 lemma suspect
-0.34 lemma take
0.12 lemma talk
-0.14 lemma tame
0.13 lemma target
0.15 lemma taste
0.13 lemma teach
0.22 lemma tell
0.24 lemma tend
0.08 lemma test
0.94 lemma thank
0.56 lemma think
-0.11 lemma throw
0.14 lemma touch
0.16 lemma track
-0.19 lemma trade
-0.15 lemma transfer
0.14 lemma translate
-0.12 lemma transmit
0.12 lemma treat
-0.15 lemma trigger
-0.11 lemma turn
0.07 lemma undermine
0.07 lemma understand
-0.08 lemma update
0.09 lemma use
-0.26 lemma verify
0.20 lemma view
-0.31 lemma visit
0.27 lemma vomit
-0.17 lemma vote
0.15 lemma wait
-0.09 lemma walk
0.10 lemma want
0.27 lemma warm
0.23 lemma warn
-0.13 lemma wash
0.15 lemma watch
0.23 lemma wear
0.30 lemma which
-0.28 lemma win
0.17 lemma wish
-0.32 lemma withdraw
0.60 lemma wonder
0.37 lemma worry
0.10 lemma yell
-0.30 link + acl VBD
-0.07 link + acl VBG
0.08 link + acl VBN
-0.13 link + acl VBP
-0.25 link + acl VBZ
-0.15 link + acl:relcl VBD
-0.04 link + acl:relcl VBP
-0.06 link + advcl VBD
-0.11 link + advcl VBG
-0.27 link + advcl VBN
-0.13 link + advcl VBP
-0.28 link + advcl VBZ
0.17 link + advcl:relcl VBD
0.14 link + advcl:relcl VBP
-0.25 link + advcl:relcl VBZ
0.11 link + amod VBG
0.15 link + appos VBP
0.06 link + ccomp VB
0.07 link + ccomp VBD
0.10 link + ccomp VBG
-0.19 link + ccomp VBZ
-0.19 link + csubj VB
0.07 link + discourse VBP
-0.26 link + parataxis VB
0.20 link + parataxis VBD
-0.37 link + parataxis VBG
0.22 link + parataxis VBN
-0.50 link + root MD
-0.33 link + root VB
0.79 link + root VBD
-0.11 link + root VBG
0.44 link + root VBN
0.38 link + root VBP
0.65 link + root VBZ
0.53 link + xcomp VB
-0.10 link + xcomp VBG
-0.18 link + xcomp VBN
0.10 link - acl:relcl MD
-0.15 link - acl:relcl VBZ
0.07 link - advcl VB
-0.09 link - advcl VBZ
-0.25 link - ccomp MD
-0.21 link - ccomp VB
0.24 link - ccomp VBD
-0.18 link - ccomp VBP
0.17 link - parataxis VBD
0.28 link - parataxis VBP
0.06 link - parataxis VBZ
-0.50 link - root VB
0.12 link - root VBP
0.06 link - root VBZ
0.16 link - xcomp VB
-0.37 link - xcomp VBG
0.16 link ? acl MD
-0.43 link ? acl VBG
-0.06 link ? acl:relcl MD
0.11 link ? advcl MD
0.12 link ? advcl VB
-0.43 link ? advcl VBD
0.32 link ? advcl VBG
0.15 link ? advcl VBN
-0.15 link ? advcl VBZ
-0.08 link ? advcl:relcl MD
-0.08 link ? appos VB
-0.18 link ? ccomp MD
-0.21 link ? ccomp VB
0.44 link ? ccomp VBD
-0.15 link ? ccomp VBP
0.37 link ? ccomp VBZ
0.38 link ? compound VB
0.23 link ? csubj VB
0.07 link ? csubj VBG
-0.09 link ? parataxis VB
0.30 link ? parataxis VBP
-0.26 link ? root VB
0.47 link ? root VBD
0.40 link ? root VBG
0.24 link ? root VBP
0.22 link ? root VBZ
-0.13 link ? xcomp VBG
-0.15 link ? xcomp VBN
-0.26 link r advcl VBG
-0.26 link r ccomp VB
0.30 link r ccomp VBD
0.12 link r ccomp VBP
0.11 link r ccomp VBZ
0.25 link r csubj VBP
0.31 link r xcomp VB
0.11 main + + CD
-0.08 main + + JJ
0.20 main + + NN
0.07 main + + NNP
-0.12 main + + NNS
-0.59 main + + VB
0.32 main + + VBD
-0.27 main + + VBG
0.16 main + + VBN
0.17 main + + VBZ
0.17 main + - MD
0.22 main + - VBP
0.19 main + - VBZ
-0.51 main + ? VB
-0.58 main + ? VBD
-0.34 main + ? VBP
0.43 main - + NN
0.09 main - + NNP
-0.14 main - + VBD
-0.14 main - + VBP
-0.17 main - + VBZ
-0.07 main - - MD
0.21 main - - VBD
-0.19 main - - VBZ
-0.28 main - ? MD
-0.18 main - ? VB
0.08 main - ? VBP
-0.18 main - ? VBZ
-0.16 main ? + DT
0.28 main ? + JJ
0.13 main ? + MD
-0.19 main ? + NN
0.27 main ? + NNP
-0.27 main ? + NNS
-0.38 main ? + VBG
0.42 main ? + VBN
-0.09 main ? + VBP
-0.05 main ? + VBZ
0.22 main ? - NN
0.12 main ? - VBD
0.40 main ? - VBZ
-0.11 main ? ? MD
-0.27 main ? ? VB
0.19 main ? ? VBD
-0.06 main ? ? VBN
-0.29 main ? ? VBZ
-0.08 main r + NN
-0.06 main r + VBP
0.23 main r + VBZ
0.19 main r - MD
-0.24 marker + about
0.44 marker + after
0.25 marker + although
0.11 marker + as
-0.18 marker + at
0.19 marker + because
-0.98 marker + before
-0.24 marker + by
-0.25 marker + for
-0.13 marker + from
-0.50 marker + in
-0.46 marker + into
-0.66 marker + of
-0.63 marker + on
-0.21 marker + once
0.25 marker + since
0.11 marker + that
0.18 marker + though
-1.07 marker + to
-0.90 marker + until
0.48 marker + while
0.30 marker + with
-0.12 marker - as
-0.15 marker - from
0.12 marker - in
-0.08 marker - since
-0.23 marker - so
0.35 marker - that
-0.24 marker - to
-0.25 marker ? about
-0.26 marker ? after
0.48 marker ? although
0.72 marker ? as
0.11 marker ? because
-0.65 marker ? before
-0.18 marker ? by
-0.10 marker ? for
-0.28 marker ? from
-0.12 marker ? if
-0.33 marker ? in
-0.29 marker ? in order to
0.05 marker ? like
-0.48 marker ? on
-0.28 marker ? once
0.54 marker ? since
-0.18 marker ? so
-0.39 marker ? so that
-0.22 marker ? than
-0.06 marker ? that
0.11 marker ? to
-0.38 marker ? unless
-0.21 marker ? until
-0.23 marker ? whether or not
0.12 marker ? while
-0.26 marker r about
-0.30 marker r to
1.50 noun +
0.99 noun + ++ under +
-0.11 noun + ++ under -
-0.19 noun + ++ under ?
0.29 noun + +- under +
0.25 noun + +? under +
0.84 noun + stated
-0.54 noun + unlisted +? under +
-0.39 noun -
-0.53 noun - +- under -
-0.36 noun - ?- under -
0.49 noun - negated
-0.39 noun ?
0.62 noun ? ++ under ?
-0.39 noun ? +- under ?
-0.08 noun ? +? under -
0.61 noun ? -? under -
-0.84 noun ? -? under ?
0.86 noun ? ?- under +
-0.22 noun ? ?- under ?
-0.13 noun ? ?? under +
-0.70 noun ? ?? under -
-0.92 noun ? ?? under ?
-0.77 noun ? ?? under r
0.11 noun ? beside an open clause
-1.03 noun ? command
-0.23 noun ? condition
-0.35 noun ? consequence
0.68 noun ? hedge
0.17 noun ? infinitive
-0.27 noun ? modal can
-0.37 noun ? modal could
-1.06 noun ? modal going to
-0.69 noun ? modal going to past
-0.33 noun ? modal have to
1.94 noun ? modal have to past
-0.44 noun ? modal might
0.63 noun ? modal must
-0.71 noun ? modal shall
-0.73 noun ? modal should
-0.19 noun ? modal supposed to past
-1.45 noun ? modal will
0.19 noun ? modal would
0.13 noun ? question
1.18 noun ? report under -
1.10 noun ? report under ?
0.68 noun ? unlisted +? under -
0.27 noun ? unlisted +? under ?
0.46 noun ? unlisted ?? under +
0.61 noun ? unlisted ?? under -
-0.38 noun ? unlisted ?? under ?
0.60 noun ? unlisted ?? under r
1.18 noun ? unlisted report under -
0.83 noun ? unlisted report under ?
1.06 noun ? wh-question
1.64 noun r
0.17 noun r ++ under r
0.16 noun r report under +
0.21 noun r unlisted report under +
-0.10 noun r unlisted report under r
0.52 outer + acl +
-0.45 outer + acl -
-0.51 outer + acl ?
-0.14 outer + acl r
0.36 outer + acl:relcl +
-0.41 outer + acl:relcl -
-0.38 outer + acl:relcl ?
0.20 outer + advcl +
-0.31 outer + advcl -
-0.65 outer + advcl ?
-0.07 outer + advcl r
0.14 outer + advcl:relcl +
-0.25 outer + advcl:relcl ?
0.38 outer + amod +
-0.26 outer + amod ?
0.31 outer + appos +
0.22 outer + ccomp +
-0.22 outer + ccomp -
-0.09 outer + csubj +
0.23 outer + parataxis +
-0.18 outer + parataxis ?
0.25 outer + xcomp +
0.21 outer - acl +
-0.30 outer - acl -
-0.17 outer - acl:relcl +
0.13 outer - acl:relcl r
0.13 outer - advcl +
-0.12 outer - advcl -
0.29 outer - appos +
-0.12 outer - ccomp +
-0.13 outer - ccomp -
-0.36 outer - ccomp ?
0.15 outer - ccomp r
-0.22 outer - csubj +
0.05 outer - parataxis +
0.11 outer - parataxis ?
-0.06 outer - xcomp +
-0.41 outer - xcomp -
0.32 outer ? acl +
-0.20 outer ? acl -
-0.26 outer ? acl ?
-0.21 outer ? acl r
0.09 outer ? acl:relcl +
0.28 outer ? acl:relcl -
-0.16 outer ? acl:relcl r
0.69 outer ? advcl +
-0.26 outer ? advcl -
-0.36 outer ? advcl ?
-0.14 outer ? advcl r
0.14 outer ? advcl:relcl +
-0.08 outer ? advcl:relcl ?
0.12 outer ? appos +
-0.10 outer ? appos ?
0.34 outer ? ccomp +
0.25 outer ? ccomp -
-0.13 outer ? ccomp ?
-0.20 outer ? ccomp r
0.06 outer ? compound +
0.25 outer ? compound ?
0.43 outer ? csubj +
0.08 outer ? csubj -
-0.06 outer ? csubj ?
0.07 outer ? csubj r
-0.21 outer ? obl ?
0.14 outer ? parataxis -
0.09 outer ? parataxis ?
0.19 outer ? parataxis r
0.05 outer ? xcomp +
-0.13 outer ? xcomp -
-0.23 outer ? xcomp ?
-0.31 outer r advcl +
0.08 outer r ccomp +
-0.10 outer r ccomp r
-0.20 outer r csubj +
0.20 outer r xcomp +
0.11 outer r xcomp r
0.57 plan + false
0.17 plan + true
-0.04 plan - false
0.21 plan ? false
-0.43 story + MD false
-0.70 story + VB false
0.40 story + VB true
0.85 story + VBD true
-0.31 story + VBG false
0.31 story + VBG true
0.21 story + VBN true
0.34 story + VBP true
-0.17 story + VBZ false
-0.10 story + VBZ true
-0.42 story - MD false
-0.25 story - VB false
-0.21 story - VB true
0.55 story - VBD true
-0.14 story - VBG false
-0.14 story - VBG true
0.06 story - VBP false
0.41 story - VBP true
0.11 story - VBZ false
-0.06 story - VBZ true
-0.28 story ? MD false
-0.43 story ? VB false
0.10 story ? VB true
0.65 story ? VBD true
-0.15 story ? VBG false
0.19 story ? VBG true
0.15 story ? VBN false
-0.07 story ? VBN true
0.24 story ? VBP false
0.21 story ? VBP true
0.41 story ? VBZ false
0.21 story ? VBZ true
-0.07 story r VB false
-0.15 story r VB true
0.41 story r VBD true
-0.24 story r VBG false
-0.09 story r VBG true
0.09 story r VBP false
0.28 story r VBP true
-0.13 story r VBZ false
0.09 story r VBZ true
0.10 subject + ADJ
-0.13 subject + DET
0.14 subject + NOUN
-0.15 subject + NUM
0.54 subject + PROPN
-0.18 subject + VERB
-0.07 subject + everything
0.50 subject + he
0.39 subject + i
0.16 subject + it
-0.08 subject + one
0.35 subject + she
0.16 subject + someone
0.13 subject + they
-0.17 subject + this
0.11 subject + what
-0.32 subject + who
-0.91 subject + you
-0.08 subject - DET
0.17 subject - NOUN
-0.26 subject - VERB
0.37 subject - he
-0.30 subject - it
-0.06 subject - nothing
-0.34 subject - one
0.15 subject - she
0.09 subject - they
0.10 subject - we
-0.35 subject - you
0.23 subject ? ADJ
0.29 subject ? DET
0.12 subject ? NOUN
-0.22 subject ? VERB
0.14 subject ? anyone
-0.17 subject ? everyone
0.10 subject ? everything
0.22 subject ? he
0.19 subject ? i
0.21 subject ? it
0.15 subject ? nothing
0.50 subject ? one
0.09 subject ? she
0.13 subject ? someone
0.14 subject ? that
0.09 subject ? they
-0.26 subject ? this
-0.40 subject ? we
0.06 subject ? what
0.08 subject ? which
0.18 subject ? who
-0.22 subject ? you
-0.30 subject ? yourself
0.51 subject r NOUN
0.60 subject r PROPN
0.48 subject r he
-0.08 subject r i
0.06 subject r it
0.19 subject r she
0.16 subject r they
-0.14 subject r this
-0.69 subject r you
-0.53 tense + MD VB
-0.37 tense + VB VB
-1.01 tense + VBD VB
1.03 tense + VBD VBD
0.68 tense + VBD VBN
-0.35 tense + VBG VBG
0.38 tense + VBG VBN
0.27 tense + VBN VBN
-0.43 tense + VBP VB
0.57 tense + VBP VBN
-0.97 tense + VBZ VB
0.25 tense + VBZ VBD
0.27 tense + VBZ VBG
0.50 tense + VBZ VBN
-0.21 tense + VBZ VBP
-0.42 tense - MD VB
-0.11 tense - MD VBN
-0.29 tense - VB VB
-0.24 tense - VBD VB
0.29 tense - VBD VBD
0.36 tense - VBD VBG
0.13 tense - VBD VBN
-0.15 tense - VBG VBG
0.09 tense - VBN VBN
0.13 tense - VBP VB
0.24 tense - VBP VBP
-0.14 tense - VBZ VBG
-0.17 tense - VBZ VBN
0.22 tense - VBZ VBZ
-0.26 tense ? MD VB
-0.42 tense ? MD VBN
-0.32 tense ? VB VB
-0.28 tense ? VB VBN
-0.10 tense ? VBD VB
0.58 tense ? VBD VBD
0.18 tense ? VBD VBN
0.09 tense ? VBG VBG
-0.07 tense ? VBG VBN
0.07 tense ? VBN VBN
-0.42 tense ? VBP VB
0.38 tense ? VBP VBG
0.21 tense ? VBP VBN
0.23 tense ? VBP VBP
-0.44 tense ? VBZ VB
0.68 tense ? VBZ VBG
0.14 tense ? VBZ VBN
0.07 tense ? VBZ VBZ
-0.40 tense r VB VB
0.06 tense r VB VBN
-0.19 tense r VBD VB
0.85 tense r VBD VBD
-0.27 tense r VBD VBG
-0.34 tense r VBG VBG
0.20 tense r VBP VBG
0.50 tense r VBP VBN
-0.21 tense r VBP VBP
0.15 tense r VBZ VBN
0.13 tense r VBZ VBZ
-0.09 under + act
-0.14 under + action
0.24 under + anything
0.13 under + area
0.18 under + ask
0.21 under + be
0.36 under + begin
0.08 under + care
0.10 under + cause
0.12 under + clear
-0.25 under + come
0.08 under + comment
0.12 under + company
0.06 under + continue
-0.33 under + cost
0.07 under + country
-0.40 under + day
0.46 under + do
0.12 under + draft
0.08 under + email
-0.11 under + encourage
0.16 under + end
0.08 under + enjoy
0.32 under + everyone
0.24 under + experience
-0.13 under + fact
-0.06 under + faction
0.11 under + family
0.45 under + far
-0.24 under + fat
0.28 under + find
0.13 under + friend
-0.07 under + go
0.31 under + good
0.12 under + group
0.09 under + guy
0.22 under + happy
-0.16 under + have
-0.20 under + hear
-0.13 under + help
-0.21 under + hesitate
0.11 under + important
0.09 under + information
-0.50 under + interested
0.21 under + issue
0.20 under + job
-0.19 under + keep
-0.36 under + kid
0.10 under + kind
-0.23 under + know
0.07 under + lack
0.07 under + lead
0.08 under + leader
-0.07 under + learn
-0.38 under + let
0.22 under + letter
0.10 under + like
0.13 under + live
-0.34 under + long
-0.97 under + look
0.23 under + lot
0.12 under + love
0.15 under + man
0.22 under + manage
-0.32 under + matter
-0.53 under + mean
0.09 under + meet
-0.14 under + message
-0.34 under + more
0.14 under + much
-0.08 under + notice
0.09 under + old
-0.36 under + one
-0.17 under + order
0.40 under + people
-0.28 under + person
-0.14 under + piece
-0.57 under + plan
-0.14 under + product
0.16 under + reason
0.13 under + receive
0.17 under + recommend
-0.14 under + remember
0.24 under + report
-0.11 under + right
0.09 under + room
0.17 under + run
-0.29 under + say
-0.50 under + see
0.19 under + seem
0.10 under + show
-0.07 under + something
-0.51 under + soon
0.14 under + sorry
0.11 under + sound
0.14 under + stand
0.08 under + statement
-0.10 under + step
-0.19 under + talk
-0.10 under + tell
0.43 under + thank
0.20 under + thanks
-0.15 under + thing
0.15 under + throw
-0.49 under + time
0.13 under + town
-0.17 under + turn
0.09 under + understand
0.11 under + visit
-0.18 under + wait
-0.14 under + want
-0.09 under + waste
0.13 under + water
-0.12 under + way
0.12 under + what
-0.24 under + whenever
-0.21 under + work
-0.15 under + worth
-0.23 under - able
-0.14 under - allow
-0.25 under - chance
-0.46 under - do
-0.23 under - forget
-0.16 under - get
-0.16 under - hope
-0.24 under - impossible
-0.13 under - keep
0.18 under - know
-0.25 under - leave
0.09 under - let
-0.31 under - make
-0.07 under - mean
0.10 under - one
-0.19 under - refuse
-0.09 under - say
-0.26 under - sure
-0.25 under - take
-0.15 under - that
-0.16 under - think
0.36 under - try
0.09 under - unable
0.15 under ? ability
0.34 under ? able
-0.26 under ? about
-0.07 under ? add
0.37 under ? advise
0.48 under ? afford
-0.13 under ? afraid
0.18 under ? all
0.42 under ? allow
-0.07 under ? anything
-0.17 under ? approve
0.38 under ? argue
-0.11 under ? ask
-0.20 under ? assure
0.41 under ? attempt
-0.16 under ? available
-0.38 under ? avoid
0.13 under ? be
-0.17 under ? begin
-0.15 under ? big
0.13 under ? bring
-0.11 under ? call
0.08 under ? chance
-0.16 under ? check
0.10 under ? choice
0.14 under ? claim
-0.10 under ? click
-0.52 under ? come
-0.16 under ? consider
0.14 under ? contact
0.79 under ? continue
0.31 under ? decide
0.07 under ? design
-0.08 under ? determined
0.13 under ? do
-0.20 under ? easy
-0.27 under ? encourage
0.19 under ? enough
-0.53 under ? ensure
-0.06 under ? expect
-0.10 under ? face
0.17 under ? feel
-0.36 under ? figure
0.46 under ? find
-0.18 under ? fly
-0.48 under ? free
-0.19 under ? get
-0.23 under ? go
-0.19 under ? good
0.26 under ? guess
0.25 under ? happen
0.24 under ? happy
0.13 under ? hard
0.09 under ? have
0.09 under ? hear
0.41 under ? help
-0.20 under ? helpful
-0.09 under ? hire
0.24 under ? hold
-0.64 under ? hope
-0.38 under ? idea
-0.09 under ? imagine
-0.64 under ? important
0.10 under ? inform
-0.33 under ? intend
-0.16 under ? interested
0.19 under ? interesting
0.07 under ? invite
0.07 under ? keep
-0.24 under ? learn
0.17 under ? leave
0.15 under ? let
0.49 under ? like
-0.45 under ? likely
0.11 under ? live
-0.43 under ? look
-0.11 under ? lot
0.40 under ? love
0.10 under ? make
0.16 under ? matter
-0.14 under ? mean
0.21 under ? meet
0.06 under ? mention
0.14 under ? message
-0.15 under ? miss
0.08 under ? more
0.07 under ? move
-0.45 under ? much
-0.15 under ? necessary
-0.36 under ? need
0.36 under ? normal
0.16 under ? note
0.09 under ? nothing
0.38 under ? notify
0.22 under ? offer
-0.18 under ? ok
0.27 under ? operation
-0.26 under ? opportunity
-0.11 under ? option
0.21 under ? order
-0.11 under ? pay
-0.13 under ? person
-0.33 under ? plan
0.27 under ? play
0.20 under ? point
-0.44 under ? possibility
-0.12 under ? possible
0.21 under ? prefer
-0.14 under ? prepare
0.09 under ? pressure
0.21 under ? problem
-0.20 under ? promise
-0.40 under ? propose
-0.10 under ? put
-0.15 under ? read
-0.27 under ? ready
-0.15 under ? reason
-0.06 under ? remain
-0.07 under ? remind
-0.10 under ? request
-0.28 under ? requirement
-0.25 under ? right
-0.29 under ? risk
-0.10 under ? room
0.49 under ? seem
-0.11 under ? send
-0.17 under ? service
-0.25 under ? set
0.30 under ? show
0.10 under ? someone
0.10 under ? something
-0.21 under ? sound
-0.33 under ? spend
0.15 under ? start
0.14 under ? state
0.17 under ? step
0.51 under ? stop
-0.17 under ? strategy
-0.20 under ? suggest
-0.22 under ? sure
0.12 under ? surprised
0.07 under ? take
-0.20 under ? talk
0.20 under ? tell
0.61 under ? tend
0.38 under ? thank
-0.27 under ? thing
0.33 under ? time
0.20 under ? tool
0.11 under ? travel
0.42 under ? try
0.10 under ? understand
0.17 under ? update
-0.12 under ? urge
0.14 under ? use
-0.10 under ? visit
-0.22 under ? vote
-0.27 under ? wait
-0.14 under ? walk
-0.42 under ? want
-0.06 under ? way
0.20 under ? where
-0.22 under ? willing
-0.12 under ? wish
0.27 under ? wonder
-0.11 under ? year
-0.25 under r assume
0.22 under r believe
0.20 under r feel
-0.09 under r indicate
0.11 under r love
-0.38 under r mean
0.27 under r report
-0.26 under r say
0.51 under r seem
0.14 under r sure
-0.14 under r think
0.21 verb + act
-0.17 verb + add
0.10 verb + address
0.07 verb + admit
0.19 verb + advise
0.06 verb + agree
-0.10 verb + allow
-0.05 verb + answer
0.15 verb + appear
-0.11 verb + approve
-0.23 verb + arrive
0.31 verb + ask
-0.16 verb + assassinate
-0.10 verb + assume
0.11 verb + attach
0.23 verb + attend
0.16 verb + base
0.17 verb + bear
-0.34 verb + become
-0.25 verb + begin
0.30 verb + believe
0.08 verb + blame
-0.11 verb + blow
0.10 verb + break
0.09 verb + bring
-0.21 verb + build
-0.07 verb + buy
0.14 verb + call
0.17 verb + carry
-0.12 verb + catch
0.08 verb + charge
-0.18 verb + check
-0.09 verb + choose
0.14 verb + claim
-0.15 verb + clean
-0.17 verb + close
0.13 verb + compare
0.09 verb + complain
-0.10 verb + complete
-0.11 verb + conclude
0.14 verb + contain
-0.21 verb + cook
0.12 verb + cover
0.06 verb + create
0.09 verb + cut
0.09 verb + date
0.12 verb + deal
-0.31 verb + decide
0.14 verb + deliver
0.08 verb + demand
0.18 verb + describe
0.16 verb + design
-0.08 verb + develop
0.14 verb + discuss
0.09 verb + dismiss
-0.19 verb + do
-0.09 verb + draw
-0.08 verb + drink
0.14 verb + drive
-0.37 verb + drop
0.06 verb + eat
0.16 verb + emerge
-0.24 verb + end
0.12 verb + enjoy
-0.17 verb + execute
0.11 verb + exist
-0.15 verb + expand
-0.23 verb + expect
0.07 verb + experience
0.13 verb + face
-0.09 verb + fail
-0.17 verb + fall
0.08 verb + feed
-0.06 verb + fight
0.08 verb + figure
-0.44 verb + find
0.09 verb + finish
-0.27 verb + fix
0.10 verb + fly
0.21 verb + follow
-0.08 verb + force
0.10 verb + form
0.08 verb + fund
-0.08 verb + generate
-0.27 verb + get
-0.53 verb + go
-0.06 verb + grow
0.18 verb + guess
0.10 verb + hang
0.21 verb + happen
0.23 verb + hate
-0.20 verb + haul
-0.08 verb + head
-0.32 verb + hear
-0.19 verb + help
-0.15 verb + hide
-0.12 verb + hiss
-0.10 verb + hit
0.08 verb + ignore
0.27 verb + include
0.11 verb + indicate
0.10 verb + inform
0.12 verb + install
-0.41 verb + intend
0.13 verb + invite
-0.21 verb + involve
-0.15 verb + join
0.11 verb + keep
0.25 verb + know
-0.25 verb + last
0.09 verb + laugh
-0.16 verb + launch
-0.12 verb + lead
-0.37 verb + leave
-0.25 verb + let
-0.08 verb + lie
0.21 verb + list
0.15 verb + listen
0.24 verb + live
0.13 verb + locate
0.31 verb + look
0.13 verb + lose
0.35 verb + love
0.16 verb + maintain
0.14 verb + manage
-0.11 verb + mean
0.12 verb + mention
0.12 verb + miss
-0.12 verb + move
0.11 verb + name
-0.13 verb + need
-0.12 verb + notice
0.24 verb + offer
-0.31 verb + order
0.06 verb + own
0.18 verb + perform
-0.06 verb + pick
0.12 verb + place
-0.45 verb + plan
0.09 verb + play
0.08 verb + point
0.09 verb + pose
0.07 verb + post
0.13 verb + prefer
0.08 verb + prepare
0.13 verb + promise
-0.06 verb + promote
-0.09 verb + propose
0.10 verb + pull
-0.19 verb + purchase
0.07 verb + push
-0.23 verb + put
0.11 verb + quote
-0.11 verb + read
0.06 verb + realize
-0.31 verb + receive
0.13 verb + refer
-0.30 verb + reference
0.12 verb + refuse
0.07 verb + relate
0.22 verb + remain
-0.20 verb + remove
0.09 verb + rent
0.18 verb + report
0.18 verb + represent
0.07 verb + require
-0.12 verb + respond
0.06 verb + result
-0.28 verb + return
-0.12 verb + rip
-0.08 verb + ruin
0.21 verb + run
-0.07 verb + save
0.14 verb + say
-0.13 verb + see
0.23 verb + seek
0.26 verb + seem
0.16 verb + sell
0.12 verb + serve
-0.34 verb + set
0.12 verb + shoot
0.27 verb + show
-0.30 verb + sign
0.14 verb + sound
-0.21 verb + spend
-0.22 verb + start
0.14 verb + state
-0.17 verb + stay
-0.06 verb + stop
0.13 verb + study
-0.15 verb + submit
0.07 verb + suck
0.07 verb + suggest
-0.39 verb + suppose
0.09 verb + suspect
-0.51 verb + take
-0.15 verb + talk
0.08 verb + taste
0.22 verb + tell
0.08 verb + tend
0.26 verb + thank
0.10 verb + think
0.06 verb + track
0.08 verb + train
0.12 verb + travel
0.08 verb + trust
-0.05 verb + try
-0.08 verb + turn
0.16 verb + understand
-0.27 verb + use
0.07 verb + visit
0.11 verb + wait
-0.07 verb + wake
-0.10 verb + want
0.30 verb + watch
0.11 verb + wear
-0.16 verb + wish
0.19 verb + wonder
0.11 verb + work
0.13 verb + write
0.24 verb - afford
-0.16 verb - allow
0.18 verb - believe
0.10 verb - bother
0.10 verb - buy
-0.13 verb - call
0.28 verb - care
-0.15 verb - change
-0.16 verb - come
-0.23 verb - deliver
0.08 verb - eat
0.15 verb - expect
0.22 verb - feel
0.09 verb - find
0.18 verb - get
-0.12 verb - happen
0.11 verb - hear
0.20 verb - help
-0.18 verb - hurt
-0.06 verb - know
0.44 verb - leave
0.16 verb - let
-0.27 verb - like
-0.31 verb - make
0.08 verb - mean
0.16 verb - need
0.10 verb - notice
-0.25 verb - reach
0.23 verb - read
-0.11 verb - receive
0.07 verb - recommend
-0.13 verb - return
-0.14 verb - say
0.10 verb - seem
-0.07 verb - speak
-0.38 verb - tell
-0.24 verb - trust
0.16 verb - use
0.22 verb - wait
-0.16 verb - want
-0.18 verb ? accept
0.07 verb ? achieve
-0.23 verb ? act
0.21 verb ? add
-0.09 verb ? adjust
0.06 verb ? affect
-0.20 verb ? agree
0.11 verb ? allow
0.10 verb ? answer
-0.42 verb ? apply
0.11 verb ? appreciate
-0.32 verb ? approve
-0.16 verb ? argue
0.09 verb ? arrange
-0.09 verb ? arrive
-0.07 verb ? assist
0.32 verb ? assume
0.15 verb ? assure
0.36 verb ? attach
-0.14 verb ? attack
-0.18 verb ? attend
0.19 verb ? bear
0.07 verb ? believe
-0.13 verb ? benefit
0.18 verb ? bite
-0.27 verb ? book
0.15 verb ? break
0.29 verb ? breathe
-0.22 verb ? bring
-0.16 verb ? burn
-0.30 verb ? buy
-0.39 verb ? call
-0.18 verb ? care
-0.24 verb ? catch
-0.15 verb ? check
-0.13 verb ? choose
-0.06 verb ? click
-0.23 verb ? close
-0.10 verb ? compete
0.08 verb ? confirm
-0.09 verb ? contact
0.11 verb ? continue
0.15 verb ? cost
0.10 verb ? cover
-0.13 verb ? create
0.06 verb ? cut
0.31 verb ? deal
-0.06 verb ? decide
-0.25 verb ? decline
-0.19 verb ? delete
-0.10 verb ? demonstrate
0.16 verb ? destroy
-0.08 verb ? determine
-0.11 verb ? develop
-0.56 verb ? discuss
0.19 verb ? drive
-0.08 verb ? eliminate
-0.21 verb ? encourage
-0.08 verb ? end
-0.09 verb ? enjoy
0.06 verb ? enter
0.21 verb ? escape
-0.12 verb ? establish
0.13 verb ? expand
0.21 verb ? expect
0.10 verb ? explain
-0.15 verb ? extend
-0.14 verb ? face
-0.25 verb ? fax
0.10 verb ? feel
-0.12 verb ? fight
-0.29 verb ? finish
-0.25 verb ? fix
-0.20 verb ? fly
-0.24 verb ? follow
-0.19 verb ? form
-0.24 verb ? forward
0.07 verb ? gain
-0.13 verb ? get
0.07 verb ? give
0.25 verb ? go
-0.23 verb ? grow
-0.07 verb ? handle
0.11 verb ? hang
-0.12 verb ? happen
0.10 verb ? have
0.34 verb ? hear
-0.10 verb ? help
0.35 verb ? hide
-0.10 verb ? hire
-0.16 verb ? hit
0.50 verb ? hope
-0.10 verb ? host
0.21 verb ? identify
0.10 verb ? ignore
0.35 verb ? imagine
0.09 verb ? implement
0.06 verb ? include
-0.08 verb ? increase
0.18 verb ? inform
-0.35 verb ? join
0.17 verb ? jump
0.33 verb ? keep
-0.15 verb ? kill
-0.12 verb ? know
-0.26 verb ? launch
-0.48 verb ? learn
-0.19 verb ? leave
0.87 verb ? like
0.20 verb ? look
0.19 verb ? love
0.09 verb ? make
-0.08 verb ? manage
-0.14 verb ? mark
-0.21 verb ? marry
0.51 verb ? mean
-0.20 verb ? meet
0.10 verb ? mention
-0.35 verb ? monitor
-0.10 verb ? name
-0.20 verb ? need
-0.09 verb ? negotiate
0.27 verb ? note
0.11 verb ? notice
0.26 verb ? obtain
0.10 verb ? open
0.13 verb ? own
-0.26 verb ? participate
-0.12 verb ? pass
-0.19 verb ? pick
-0.05 verb ? place
0.20 verb ? play
-0.25 verb ? post
0.19 verb ? prefer
-0.09 verb ? present
-0.08 verb ? prevent
-0.26 verb ? print
0.33 verb ? proceed
0.16 verb ? produce
0.09 verb ? protect
-0.25 verb ? prove
-0.26 verb ? pull
-0.06 verb ? purchase
0.22 verb ? put
-0.15 verb ? rate
-0.07 verb ? reach
-0.08 verb ? read
0.07 verb ? recall
0.34 verb ? receive
0.32 verb ? recommend
-0.12 verb ? reduce
0.17 verb ? refer
-0.22 verb ? release
0.20 verb ? remain
0.37 verb ? remember
-0.14 verb ? replace
-0.09 verb ? respond
-0.29 verb ? return
-0.25 verb ? review
0.12 verb ? run
0.07 verb ? save
0.36 verb ? say
0.08 verb ? search
0.21 verb ? secure
0.04 verb ? see
-0.07 verb ? seek
0.26 verb ? seem
0.11 verb ? select
-0.32 verb ? send
0.17 verb ? set
0.08 verb ? settle
0.26 verb ? share
-0.17 verb ? shoot
-0.20 verb ? show
0.11 verb ? sit
0.15 verb ? sleep
-0.27 verb ? solve
0.14 verb ? speak
-0.29 verb ? spend
0.19 verb ? spread
0.21 verb ? stand
0.11 verb ? start
0.23 verb ? state
0.50 verb ? suggest
0.26 verb ? support
0.25 verb ? suppose
0.14 verb ? survive
0.10 verb ? take
0.25 verb ? talk
0.31 verb ? tell
0.53 verb ? thank
0.42 verb ? think
-0.12 verb ? throw
-0.16 verb ? train
-0.17 verb ? travel
0.17 verb ? trust
-0.23 verb ? verify
-0.21 verb ? visit
0.25 verb ? vomit
-0.19 verb ? vote
0.48 verb ? want
0.20 verb ? warn
0.08 verb ? waste
0.07 verb ? wear
-0.23 verb ? win
0.28 verb ? wonder
0.18 verb ? worry
0.14 verb r call
0.12 verb r feel
-0.58 verb r go
0.15 verb r know
-0.24 verb r look
-0.10 verb r make
0.06 verb r need
0.13 verb r say
0.12 verb r take
0.08 verb r tell
0.10 verb r use
-0.12 verb r want
`;
