// Written by `srl-train factuality fit`.
export const FACTUALITY_WEIGHTS: string = `
0.07 above + acl CD
0.14 above + acl DT
-0.21 above + acl MD
-0.25 above + acl NN
0.09 above + acl NNP
-0.23 above + acl NNPS
-0.22 above + acl VBP
-0.08 above + acl VBZ
0.07 above + acl:relcl CD
-0.48 above + acl:relcl DT
0.09 above + acl:relcl JJ
-0.14 above + acl:relcl NN
0.17 above + acl:relcl NNP
0.17 above + acl:relcl NNS
0.08 above + acl:relcl VBD
0.23 above + acl:relcl VBP
-0.51 above + acl:relcl VBZ
0.07 above + acl:relcl WP
-0.13 above + advcl JJR
-0.26 above + advcl MD
-0.22 above + advcl RB
-0.53 above + advcl VB
0.46 above + advcl VBD
-0.08 above + advcl VBG
-0.16 above + advcl VBP
-0.09 above + advcl VBZ
0.14 above + advcl:relcl VBZ
-0.15 above + advcl:relcl WRB
0.18 above + amod NNS
0.08 above + amod VBZ
0.24 above + appos NN
-0.15 above + ccomp VB
0.13 above + ccomp VBD
0.25 above + ccomp VBP
-0.28 above + ccomp VBZ
0.26 above + csubj VBD
-0.32 above + csubj VBZ
0.11 above + parataxis CD
-0.14 above + parataxis JJ
0.33 above + parataxis MD
0.14 above + parataxis NN
0.09 above + parataxis NNP
-0.52 above + parataxis VBD
-0.14 above + parataxis VBP
0.08 above + parataxis VBZ
-0.22 above + xcomp MD
-0.30 above + xcomp VB
0.87 above + xcomp VBD
-0.34 above + xcomp VBG
0.24 above + xcomp VBP
0.14 above + xcomp VBZ
-0.10 above - acl NN
-0.15 above - acl:relcl DT
0.11 above - acl:relcl NNS
0.14 above - advcl JJ
-0.12 above - advcl MD
-0.25 above - advcl VB
0.27 above - advcl VBD
-0.14 above - advcl VBG
-0.15 above - ccomp JJ
-0.30 above - ccomp MD
-0.08 above - ccomp VB
-0.21 above - ccomp VBG
0.11 above - ccomp VBP
0.15 above - ccomp VBZ
0.21 above - parataxis MD
0.20 above - parataxis NN
-0.07 above - parataxis VBD
-0.17 above - xcomp MD
-0.07 above - xcomp VB
0.17 above - xcomp VBD
0.33 above - xcomp VBG
0.07 above - xcomp VBP
-0.23 above - xcomp VBZ
-0.24 above ? acl JJ
-0.27 above ? acl MD
-0.06 above ? acl NN
0.28 above ? acl VBD
0.25 above ? acl VBP
-0.19 above ? acl VBZ
0.49 above ? acl:relcl VBZ
-0.25 above ? advcl JJ
-0.45 above ? advcl MD
0.17 above ? advcl NN
0.07 above ? advcl RB
-0.48 above ? advcl VB
0.47 above ? advcl VBD
0.32 above ? advcl VBN
0.35 above ? advcl:relcl VBZ
0.21 above ? appos NN
-0.30 above ? ccomp JJ
0.25 above ? ccomp VB
-0.35 above ? ccomp VBD
0.17 above ? ccomp VBG
-0.13 above ? ccomp VBP
0.54 above ? ccomp VBZ
-0.16 above ? compound NN
0.39 above ? compound NNS
-0.49 above ? csubj MD
0.13 above ? csubj VB
0.69 above ? csubj VBD
0.05 above ? csubj VBZ
-0.07 above ? parataxis ADD
-0.18 above ? parataxis MD
0.28 above ? parataxis NN
-0.18 above ? parataxis VB
0.21 above ? parataxis VBD
0.08 above ? parataxis VBZ
0.19 above ? xcomp JJ
-0.59 above ? xcomp MD
0.28 above ? xcomp VBD
-0.26 above ? xcomp VBG
0.16 above ? xcomp VBN
0.14 above ? xcomp VBZ
-0.18 above r advcl VBD
-0.11 above r advcl VBP
0.14 above r ccomp JJ
-0.23 above r ccomp VB
0.15 above r ccomp VBP
-0.06 above r ccomp VBZ
-0.34 above r csubj VBZ
0.09 above r xcomp VBD
0.07 above r xcomp VBP
0.25 above r xcomp VBZ
0.16 adverb + above
-0.09 adverb + actually
0.07 adverb + again
0.08 adverb + ago
-0.08 adverb + along
0.25 adverb + already
-0.07 adverb + also
0.18 adverb + always
0.23 adverb + around
-0.14 adverb + away
0.13 adverb + back
0.14 adverb + before
0.07 adverb + below
0.12 adverb + certainly
0.08 adverb + clearly
0.14 adverb + constantly
0.44 adverb + currently
0.10 adverb + daily
0.10 adverb + day
-0.13 adverb + definitely
-0.15 adverb + down
0.14 adverb + early
-0.17 adverb + easily
-0.07 adverb + essentially
0.15 adverb + even
-0.06 adverb + eventually
0.09 adverb + ever
0.11 adverb + far
0.06 adverb + finally
0.21 adverb + forth
-0.44 adverb + forward
0.15 adverb + hard
0.24 adverb + here
0.22 adverb + highly
-0.17 adverb + home
0.15 adverb + how
0.13 adverb + in
-0.17 adverb + late
0.23 adverb + literally
-0.09 adverb + long
0.16 adverb + month
-0.07 adverb + more
-0.26 adverb + morning
0.10 adverb + much
-0.08 adverb + myself
0.12 adverb + night
-0.09 adverb + normally
0.22 adverb + not
0.54 adverb + now
0.08 adverb + off
-0.20 adverb + often
0.15 adverb + on
0.18 adverb + only
-0.13 adverb + out
0.14 adverb + over
0.06 adverb + personally
-0.12 adverb + probably
0.07 adverb + quickly
-0.20 adverb + rarely
0.12 adverb + recently
0.11 adverb + simply
-0.37 adverb + so
-0.16 adverb + sometimes
-0.83 adverb + soon
0.40 adverb + still
-0.25 adverb + summer
-0.29 adverb + then
0.22 adverb + there
0.20 adverb + though
0.06 adverb + time
-0.09 adverb + today
-0.21 adverb + together
-0.18 adverb + tonight
-0.29 adverb + too
-0.12 adverb + typically
-0.15 adverb + up
-0.14 adverb + usually
-0.14 adverb + week
-0.47 adverb + when
-0.09 adverb - anymore
0.21 adverb - enough
0.29 adverb - honestly
0.08 adverb - however
0.23 adverb - just
-0.47 adverb - never
0.17 adverb - now
-0.15 adverb - really
-0.40 adverb - so
-0.06 adverb - still
-0.49 adverb - then
0.11 adverb - there
-0.20 adverb - time
0.25 adverb - well
-0.65 adverb - yet
-0.12 adverb ? accordingly
-0.14 adverb ? actually
-0.15 adverb ? again
-0.13 adverb ? all
-0.32 adverb ? almost
0.42 adverb ? already
0.48 adverb ? always
0.10 adverb ? anywhere
-0.34 adverb ? asap
-0.06 adverb ? before
-0.17 adverb ? bit
-0.30 adverb ? carefully
0.28 adverb ? day
-0.12 adverb ? definitely
-0.12 adverb ? easily
0.32 adverb ? elsewhere
0.09 adverb ? especially
0.19 adverb ? even
0.36 adverb ? far
0.10 adverb ? first
0.11 adverb ? greatly
-0.15 adverb ? here
0.21 adverb ? highly
0.31 adverb ? however
-0.20 adverb ? immediately
0.15 adverb ? instead
0.30 adverb ? just
0.08 adverb ? late
0.12 adverb ? long
-0.18 adverb ? more
-0.17 adverb ? morning
-0.10 adverb ? much
0.11 adverb ? night
0.09 adverb ? now
-0.17 adverb ? off
0.27 adverb ? often
0.40 adverb ? only
0.07 adverb ? otherwise
0.09 adverb ? outside
-0.12 adverb ? over
-0.13 adverb ? perhaps
0.13 adverb ? personally
-0.21 adverb ? possibly
-0.36 adverb ? probably
-0.23 adverb ? properly
-0.11 adverb ? quickly
0.11 adverb ? simply
-0.10 adverb ? so
-0.29 adverb ? soon
0.34 adverb ? still
-0.12 adverb ? then
-0.11 adverb ? there
0.29 adverb ? though
0.27 adverb ? time
-0.17 adverb ? today
-0.30 adverb ? together
-0.67 adverb ? tomorrow
-0.23 adverb ? too
-0.37 adverb ? up
-0.12 adverb ? week
0.19 adverb ? well
-0.49 adverb ? when
-0.06 adverb ? where
0.55 adverb ? why
-0.08 adverb ? year
0.07 adverb r just
0.16 adverb r now
-0.53 aux + be
-0.09 aux + get
1.06 aux + have
-0.27 aux + will
-0.24 aux - be
0.11 aux - can
0.21 aux - could
-0.30 aux - do
-0.25 aux - get
-0.11 aux - have
-0.10 aux - may
0.32 aux - should
-0.54 aux - will
-0.33 aux - would
0.06 aux ? be
-0.22 aux ? could
0.17 aux ? do
-0.32 aux ? get
0.95 aux ? have
0.26 aux ? may
-0.17 aux ? might
0.24 aux ? must
-0.20 aux ? shall
-0.50 aux ? should
-0.75 aux ? will
-0.17 aux ? would
-0.24 aux r be
-0.12 aux r do
0.49 aux r have
-0.55 determiner + all
0.17 determiner + an
-0.06 determiner + another
-0.40 determiner + any
0.56 determiner + every
-0.41 determiner + no
-0.16 determiner + some
0.33 determiner + the
0.20 determiner + this
-0.07 determiner - a
0.18 determiner - an
0.24 determiner - the
-0.15 determiner ? an
-0.27 determiner ? another
-0.14 determiner ? any
0.13 determiner ? every
0.23 determiner ? no
-0.19 determiner ? some
-0.08 determiner ? this
0.89 is +
1.01 is + ++ under +
0.24 is + ++ under ?
0.24 is + +- under +
0.23 is + +? under +
0.41 is + stated
-0.28 is + unlisted +? under +
0.22 is -
-0.21 is - +- under -
0.09 is - -+ under +
0.13 is - -? under +
-0.13 is - ?- under -
0.19 is - negated
-0.30 is ?
0.91 is ? ++ under ?
0.08 is ? +- under ?
-0.28 is ? +? under -
0.17 is ? +? under ?
0.30 is ? -? under -
-0.70 is ? -? under ?
0.57 is ? ?- under +
0.20 is ? ?- under ?
-0.15 is ? ?? under +
-0.24 is ? ?? under -
-0.12 is ? ?? under ?
-0.62 is ? ?? under r
0.44 is ? beside an open clause
-0.41 is ? command
-0.12 is ? condition
-0.29 is ? consequence
-0.30 is ? free choice
-0.18 is ? hedge
0.32 is ? infinitive
0.22 is ? modal can
-0.76 is ? modal going to
-0.80 is ? modal going to past
0.10 is ? modal have to
1.54 is ? modal have to past
-0.20 is ? modal may
0.69 is ? modal must
-0.31 is ? modal shall
-0.30 is ? modal supposed to past
-0.34 is ? modal will
0.31 is ? modal would
-0.09 is ? question
0.19 is ? report under -
0.37 is ? report under ?
0.40 is ? unlisted +? under -
0.58 is ? unlisted +? under ?
0.42 is ? unlisted ?? under +
0.59 is ? unlisted ?? under -
0.18 is ? unlisted ?? under ?
0.45 is ? unlisted ?? under r
0.52 is ? unlisted report under -
0.53 is ? unlisted report under ?
0.46 is ? wh-question
1.36 is r
0.11 is r ++ under r
0.08 is r report under +
-0.26 is r unlisted report under +
0.15 is r unlisted report under r
-0.28 lemma abandon
-0.20 lemma accept
-0.28 lemma achieve
0.08 lemma add
0.07 lemma adhere
-0.19 lemma adjust
0.23 lemma advise
0.14 lemma affect
0.36 lemma afford
-0.10 lemma allow
0.24 lemma apologize
0.31 lemma appear
-0.36 lemma apply
-0.43 lemma approve
-0.13 lemma argue
0.10 lemma arrange
0.13 lemma arrest
-0.33 lemma arrive
0.20 lemma ask
-0.16 lemma assassinate
0.29 lemma assume
0.22 lemma assure
0.47 lemma attach
-0.18 lemma attack
-0.35 lemma attend
-0.06 lemma avoid
-0.10 lemma ban
0.17 lemma base
0.19 lemma bear
0.07 lemma beat
-0.54 lemma become
-0.23 lemma begin
0.61 lemma believe
0.24 lemma belong
-0.27 lemma bend
-0.12 lemma benefit
0.28 lemma bite
0.26 lemma blame
0.19 lemma bless
-0.16 lemma blow
-0.34 lemma board
-0.30 lemma book
0.07 lemma bother
0.24 lemma break
0.29 lemma breathe
-0.19 lemma bring
-0.13 lemma build
-0.16 lemma burn
-0.26 lemma buy
-0.24 lemma call
0.12 lemma capture
0.11 lemma care
-0.33 lemma catch
-0.27 lemma change
-0.11 lemma charge
-0.21 lemma check
-0.22 lemma choose
-0.16 lemma circulate
0.39 lemma claim
-0.14 lemma clean
-0.26 lemma click
0.23 lemma climb
-0.40 lemma close
-0.39 lemma come
-0.09 lemma compare
-0.10 lemma compete
0.13 lemma complain
-0.15 lemma conclude
0.09 lemma consider
-0.06 lemma contact
0.26 lemma contain
0.09 lemma continue
0.12 lemma convince
0.21 lemma cook
0.06 lemma cost
-0.10 lemma count
0.23 lemma cover
-0.15 lemma cross
-0.10 lemma cure
0.15 lemma cut
0.07 lemma date
0.27 lemma deal
-0.07 lemma decide
-0.35 lemma decline
-0.16 lemma delete
-0.21 lemma deliver
0.13 lemma demand
0.22 lemma deny
0.10 lemma depend
0.24 lemma describe
-0.10 lemma deserve
0.16 lemma design
0.07 lemma desire
0.19 lemma destroy
-0.10 lemma determine
-0.22 lemma develop
-0.36 lemma direct
-0.07 lemma disappear
-0.34 lemma disclose
-0.20 lemma discuss
0.09 lemma dismiss
-0.13 lemma distribute
-0.11 lemma do
-0.07 lemma draft
0.10 lemma drag
-0.17 lemma draw
-0.18 lemma drink
0.28 lemma drive
-0.39 lemma drop
0.26 lemma eat
0.10 lemma elect
-0.17 lemma eliminate
0.17 lemma emerge
-0.18 lemma enable
-0.18 lemma encourage
-0.18 lemma end
0.14 lemma enjoy
-0.14 lemma ensure
0.19 lemma escape
-0.11 lemma establish
-0.08 lemma examine
-0.21 lemma execute
-0.40 lemma exist
0.13 lemma expect
-0.32 lemma expire
0.07 lemma explain
-0.10 lemma express
-0.22 lemma extend
0.16 lemma face
-0.10 lemma fail
-0.37 lemma fall
-0.30 lemma fax
0.06 lemma fear
0.24 lemma feed
0.41 lemma feel
-0.17 lemma fight
0.06 lemma figure
-0.14 lemma file
0.08 lemma fill
-0.21 lemma find
-0.12 lemma finish
-0.57 lemma fix
0.07 lemma fly
-0.15 lemma fool
-0.08 lemma force
0.09 lemma forget
-0.09 lemma form
-0.22 lemma forward
-0.17 lemma fulfil
0.08 lemma fund
0.09 lemma gain
-0.18 lemma generate
-0.23 lemma get
-0.13 lemma give
-0.81 lemma go
-0.13 lemma graduate
-0.22 lemma grow
-0.08 lemma guarantee
0.23 lemma guess
-0.19 lemma handle
0.21 lemma hang
0.36 lemma hate
-0.21 lemma haul
0.16 lemma have
-0.21 lemma head
0.12 lemma hear
-0.11 lemma hesitate
0.16 lemma hide
0.19 lemma highlight
-0.32 lemma hire
-0.13 lemma hit
0.46 lemma hope
-0.06 lemma host
0.15 lemma identify
0.21 lemma ignore
0.24 lemma imagine
0.09 lemma implement
0.12 lemma impress
-0.30 lemma improve
0.11 lemma include
0.16 lemma incorporate
0.07 lemma indicate
0.22 lemma inform
-0.18 lemma initial
-0.10 lemma initiate
0.11 lemma inquire
-0.57 lemma intend
-0.22 lemma interview
0.30 lemma introduce
0.10 lemma invent
0.27 lemma invite
-0.19 lemma involve
0.14 lemma isolate
-0.13 lemma issue
-0.50 lemma join
0.10 lemma jump
-0.14 lemma kill
0.21 lemma know
0.09 lemma lack
0.20 lemma laugh
-0.48 lemma launch
-0.21 lemma lay
-0.22 lemma lead
-0.38 lemma learn
-0.13 lemma let
-0.10 lemma lie
0.57 lemma like
-0.44 lemma link
0.18 lemma list
0.13 lemma listen
0.32 lemma live
0.09 lemma locate
0.22 lemma look
0.11 lemma lose
0.51 lemma love
-0.08 lemma mail
0.20 lemma maintain
-0.20 lemma make
0.07 lemma manage
-0.08 lemma mark
-0.08 lemma matter
0.51 lemma mean
-0.06 lemma measure
-0.26 lemma meet
-0.15 lemma melt
0.20 lemma mention
0.12 lemma migrate
0.25 lemma mind
0.13 lemma miss
-0.31 lemma monitor
0.06 lemma mount
-0.18 lemma move
0.22 lemma name
-0.06 lemma negotiate
0.30 lemma note
0.10 lemma notice
0.22 lemma obtain
0.20 lemma offer
0.40 lemma oppose
-0.26 lemma order
0.20 lemma owe
0.19 lemma own
-0.13 lemma park
-0.32 lemma participate
-0.14 lemma pass
-0.15 lemma paste
-0.23 lemma pay
0.20 lemma perceive
0.14 lemma perform
-0.25 lemma pick
-0.47 lemma plan
0.31 lemma play
0.16 lemma point
0.12 lemma pose
-0.18 lemma post
0.33 lemma prefer
-0.07 lemma present
0.23 lemma preserve
-0.13 lemma pretend
-0.20 lemma prevent
-0.22 lemma print
0.34 lemma proceed
-0.10 lemma produce
0.21 lemma promise
-0.22 lemma propose
0.08 lemma protect
-0.25 lemma prove
-0.16 lemma pull
-0.14 lemma purchase
-0.10 lemma pursue
-0.11 lemma push
-0.10 lemma put
0.20 lemma question
-0.07 lemma rate
-0.31 lemma reach
-0.19 lemma react
0.12 lemma read
0.23 lemma realize
0.23 lemma recall
0.43 lemma recommend
-0.16 lemma recover
0.23 lemma recruit
-0.28 lemma reduce
0.46 lemma refer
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
-0.07 lemma rent
0.14 lemma repeat
-0.13 lemma replace
0.29 lemma represent
0.10 lemma require
0.17 lemma reserve
-0.38 lemma respond
0.09 lemma result
-0.68 lemma return
-0.34 lemma review
0.25 lemma ride
-0.21 lemma rip
-0.08 lemma risk
-0.11 lemma roll
0.16 lemma rule
0.34 lemma run
0.09 lemma rush
-0.22 lemma sail
-0.14 lemma save
0.49 lemma say
0.23 lemma schedule
0.15 lemma search
0.21 lemma secure
0.14 lemma seek
0.62 lemma seem
-0.12 lemma seize
0.11 lemma select
-0.15 lemma send
-0.06 lemma separate
-0.29 lemma set
0.08 lemma share
-0.22 lemma ship
-0.07 lemma shop
-0.07 lemma shut
-0.30 lemma sign
-0.28 lemma sink
0.26 lemma sit
0.18 lemma sleep
0.42 lemma smell
-0.27 lemma solve
0.46 lemma sound
0.12 lemma speak
-0.22 lemma spend
0.24 lemma spread
0.27 lemma stand
-0.28 lemma start
0.37 lemma state
-0.35 lemma stay
-0.07 lemma steal
0.42 lemma step
-0.10 lemma stick
0.09 lemma stop
0.30 lemma study
-0.19 lemma submit
0.13 lemma suck
0.16 lemma suffer
0.39 lemma suggest
0.27 lemma support
-0.16 lemma suppose
0.13 lemma surround
0.15 lemma survive
0.13 lemma suspect
-0.34 lemma take
0.12 lemma talk
-0.14 lemma tame
0.13 lemma target
0.15 lemma taste
0.12 lemma teach
0.22 lemma tell
0.24 lemma tend
0.07 lemma test
0.93 lemma thank
0.55 lemma think
-0.10 lemma throw
0.13 lemma touch
0.16 lemma track
-0.19 lemma trade
-0.14 lemma transfer
0.14 lemma translate
-0.13 lemma transmit
0.12 lemma treat
-0.15 lemma trigger
-0.12 lemma turn
0.08 lemma undermine
-0.08 lemma update
0.10 lemma use
-0.26 lemma verify
0.20 lemma view
-0.31 lemma visit
0.28 lemma vomit
-0.18 lemma vote
0.14 lemma wait
-0.08 lemma walk
0.07 lemma want
0.27 lemma warm
0.23 lemma warn
-0.14 lemma wash
0.15 lemma watch
0.23 lemma wear
0.30 lemma which
-0.42 lemma win
0.16 lemma wish
-0.31 lemma withdraw
0.59 lemma wonder
0.06 lemma work
0.38 lemma worry
0.10 lemma yell
-0.30 link + acl VBD
-0.09 link + acl VBG
0.09 link + acl VBN
-0.09 link + acl VBP
-0.27 link + acl VBZ
-0.19 link + acl:relcl VBD
-0.04 link + acl:relcl VBP
-0.12 link + advcl VBG
-0.27 link + advcl VBN
-0.16 link + advcl VBP
-0.25 link + advcl VBZ
0.16 link + advcl:relcl VBD
0.12 link + advcl:relcl VBP
-0.18 link + advcl:relcl VBZ
0.10 link + amod VBG
0.15 link + appos VBP
0.11 link + ccomp VBG
-0.22 link + ccomp VBZ
-0.20 link + csubj VB
0.07 link + csubj VBG
0.06 link + discourse VBP
-0.23 link + parataxis VB
0.22 link + parataxis VBD
-0.39 link + parataxis VBG
0.23 link + parataxis VBN
0.12 link + parataxis VBP
-0.51 link + root MD
-0.31 link + root VB
0.81 link + root VBD
-0.11 link + root VBG
0.44 link + root VBN
0.38 link + root VBP
0.60 link + root VBZ
0.54 link + xcomp VB
-0.11 link + xcomp VBG
-0.20 link + xcomp VBN
0.08 link - acl:relcl MD
-0.15 link - acl:relcl VBZ
0.08 link - advcl VB
0.11 link - advcl VBP
-0.10 link - advcl VBZ
-0.26 link - ccomp MD
-0.20 link - ccomp VB
0.21 link - ccomp VBD
-0.19 link - ccomp VBP
0.17 link - parataxis VBD
0.28 link - parataxis VBP
0.06 link - parataxis VBZ
-0.50 link - root VB
0.12 link - root VBP
0.06 link - root VBZ
0.16 link - xcomp VB
-0.38 link - xcomp VBG
0.10 link ? acl MD
-0.39 link ? acl VBG
-0.07 link ? acl:relcl MD
0.09 link ? acl:relcl VBP
0.07 link ? acl:relcl VBZ
0.12 link ? advcl MD
0.13 link ? advcl VB
-0.42 link ? advcl VBD
0.34 link ? advcl VBG
0.15 link ? advcl VBN
-0.09 link ? advcl VBZ
-0.06 link ? appos VB
-0.19 link ? ccomp MD
-0.21 link ? ccomp VB
0.42 link ? ccomp VBD
-0.19 link ? ccomp VBP
0.39 link ? ccomp VBZ
0.38 link ? compound VB
0.07 link ? csubj MD
0.26 link ? csubj VB
-0.08 link ? parataxis VB
0.22 link ? parataxis VBP
0.07 link ? parataxis VBZ
-0.24 link ? root VB
0.49 link ? root VBD
0.41 link ? root VBG
0.27 link ? root VBP
0.26 link ? root VBZ
-0.12 link ? xcomp VBG
-0.15 link ? xcomp VBN
-0.25 link r advcl VBG
-0.20 link r ccomp VB
0.30 link r ccomp VBD
0.14 link r ccomp VBP
0.11 link r ccomp VBZ
0.26 link r csubj VBP
0.22 link r xcomp VB
0.11 main + + CD
-0.08 main + + JJ
0.18 main + + NN
-0.11 main + + NNS
-0.57 main + + VB
0.40 main + + VBD
-0.28 main + + VBG
0.15 main + + VBN
0.19 main + + VBZ
0.22 main + - MD
0.24 main + - VBP
0.21 main + - VBZ
-0.54 main + ? VB
-0.55 main + ? VBD
-0.28 main + ? VBP
0.42 main - + NN
0.09 main - + NNP
-0.14 main - + VBD
-0.16 main - + VBP
-0.15 main - + VBZ
-0.07 main - - MD
0.20 main - - VBD
-0.20 main - - VBZ
-0.20 main - ? MD
-0.17 main - ? VB
0.13 main - ? VBP
-0.18 main - ? VBZ
-0.17 main ? + DT
0.28 main ? + JJ
0.13 main ? + MD
-0.19 main ? + NN
0.27 main ? + NNP
-0.40 main ? + NNS
-0.37 main ? + VBG
0.42 main ? + VBN
-0.08 main ? + VBP
-0.06 main ? + VBZ
0.22 main ? - NN
0.11 main ? - VBD
0.39 main ? - VBZ
-0.10 main ? ? MD
0.08 main ? ? NN
-0.25 main ? ? VB
0.18 main ? ? VBD
-0.06 main ? ? VBN
-0.28 main ? ? VBZ
-0.06 main r + NN
0.26 main r + VBZ
0.19 main r - MD
-0.24 marker + about
0.47 marker + after
0.25 marker + although
0.19 marker + as
-0.19 marker + at
0.17 marker + because
-0.98 marker + before
-0.23 marker + by
-0.26 marker + for
-0.13 marker + from
-0.52 marker + in
-0.45 marker + into
-0.63 marker + of
-0.63 marker + on
-0.22 marker + once
0.24 marker + since
-0.07 marker + than
0.08 marker + that
0.18 marker + though
-1.07 marker + to
-0.92 marker + until
0.47 marker + while
0.30 marker + with
0.08 marker - as
-0.14 marker - from
0.12 marker - in
-0.09 marker - since
-0.24 marker - so
0.36 marker - that
-0.24 marker - to
-0.24 marker ? about
-0.27 marker ? after
0.47 marker ? although
0.63 marker ? as
0.11 marker ? because
-0.64 marker ? before
-0.19 marker ? by
-0.11 marker ? for
-0.30 marker ? from
-0.35 marker ? in
-0.28 marker ? in order to
-0.47 marker ? on
-0.29 marker ? once
0.53 marker ? since
-0.20 marker ? so
-0.40 marker ? so that
-0.22 marker ? than
0.11 marker ? to
-0.32 marker ? unless
-0.21 marker ? until
0.09 marker ? whether
-0.21 marker ? whether or not
0.13 marker ? while
0.07 marker ? with
-0.27 marker r about
-0.38 marker r to
1.51 noun +
0.96 noun + ++ under +
-0.15 noun + ++ under -
-0.20 noun + ++ under ?
0.29 noun + +- under +
0.26 noun + +? under +
0.86 noun + stated
-0.51 noun + unlisted +? under +
-0.40 noun -
-0.59 noun - +- under -
-0.35 noun - ?- under -
0.50 noun - negated
-0.38 noun ?
0.62 noun ? ++ under ?
-0.42 noun ? +- under ?
-0.09 noun ? +? under -
0.61 noun ? -? under -
-0.85 noun ? -? under ?
0.85 noun ? ?- under +
-0.23 noun ? ?- under ?
-0.14 noun ? ?? under +
-0.68 noun ? ?? under -
-0.94 noun ? ?? under ?
-0.81 noun ? ?? under r
0.12 noun ? beside an open clause
-1.04 noun ? command
-0.25 noun ? condition
-0.30 noun ? consequence
0.47 noun ? free choice
0.71 noun ? hedge
0.15 noun ? infinitive
-0.27 noun ? modal can
-0.38 noun ? modal could
-1.07 noun ? modal going to
-0.70 noun ? modal going to past
-0.34 noun ? modal have to
1.94 noun ? modal have to past
-0.45 noun ? modal might
0.62 noun ? modal must
-0.72 noun ? modal shall
-0.74 noun ? modal should
-0.19 noun ? modal supposed to past
-1.43 noun ? modal will
0.18 noun ? modal would
0.12 noun ? question
1.08 noun ? report under -
0.86 noun ? report under ?
0.80 noun ? unlisted +? under -
0.26 noun ? unlisted +? under ?
0.47 noun ? unlisted ?? under +
0.56 noun ? unlisted ?? under -
-0.37 noun ? unlisted ?? under ?
0.73 noun ? unlisted ?? under r
1.17 noun ? unlisted report under -
1.34 noun ? unlisted report under ?
1.06 noun ? wh-question
1.63 noun r
0.18 noun r ++ under r
0.22 noun r report under +
0.14 noun r unlisted report under +
-0.09 noun r unlisted report under r
0.55 outer + acl +
-0.43 outer + acl -
-0.61 outer + acl ?
0.35 outer + acl:relcl +
-0.39 outer + acl:relcl -
-0.36 outer + acl:relcl ?
0.09 outer + acl:relcl r
0.23 outer + advcl +
-0.33 outer + advcl -
-0.69 outer + advcl ?
-0.07 outer + advcl r
0.23 outer + advcl:relcl +
-0.27 outer + advcl:relcl ?
0.38 outer + amod +
-0.25 outer + amod ?
0.31 outer + appos +
0.17 outer + ccomp +
-0.20 outer + ccomp -
-0.07 outer + csubj +
0.22 outer + parataxis +
-0.08 outer + parataxis -
-0.23 outer + parataxis ?
0.24 outer + xcomp +
0.20 outer - acl +
-0.31 outer - acl -
-0.18 outer - acl:relcl +
0.08 outer - acl:relcl r
0.12 outer - advcl +
0.29 outer - appos +
-0.10 outer - ccomp +
-0.17 outer - ccomp -
-0.39 outer - ccomp ?
0.16 outer - ccomp r
-0.23 outer - csubj +
0.05 outer - parataxis +
0.09 outer - parataxis ?
-0.06 outer - xcomp +
-0.41 outer - xcomp -
0.31 outer ? acl +
-0.21 outer ? acl -
-0.27 outer ? acl ?
-0.21 outer ? acl r
0.14 outer ? acl:relcl +
0.27 outer ? acl:relcl -
-0.10 outer ? acl:relcl ?
-0.16 outer ? acl:relcl r
0.70 outer ? advcl +
-0.21 outer ? advcl -
-0.34 outer ? advcl ?
-0.13 outer ? advcl r
0.13 outer ? advcl:relcl +
-0.17 outer ? advcl:relcl ?
0.13 outer ? appos +
-0.11 outer ? appos ?
0.29 outer ? ccomp +
0.27 outer ? ccomp -
-0.13 outer ? ccomp ?
-0.21 outer ? ccomp r
0.07 outer ? compound +
0.25 outer ? compound ?
0.36 outer ? csubj +
0.13 outer ? csubj -
0.09 outer ? csubj r
-0.20 outer ? obl ?
0.14 outer ? parataxis -
0.09 outer ? parataxis ?
0.19 outer ? parataxis r
0.04 outer ? xcomp +
-0.15 outer ? xcomp -
-0.21 outer ? xcomp ?
-0.32 outer r advcl +
0.14 outer r ccomp +
-0.09 outer r ccomp r
-0.19 outer r csubj +
0.26 outer r xcomp +
0.13 outer r xcomp r
0.59 plan + false
0.18 plan + true
-0.04 plan - false
0.21 plan ? false
-0.43 story + MD false
-0.72 story + VB false
0.38 story + VB true
0.82 story + VBD true
-0.29 story + VBG false
0.27 story + VBG true
0.18 story + VBN true
0.42 story + VBP true
-0.12 story + VBZ false
-0.42 story - MD false
-0.25 story - VB false
-0.21 story - VB true
0.54 story - VBD true
-0.13 story - VBG false
-0.14 story - VBG true
0.09 story - VBP false
0.41 story - VBP true
0.11 story - VBZ false
-0.07 story - VBZ true
-0.28 story ? MD false
-0.42 story ? VB false
0.11 story ? VB true
0.64 story ? VBD true
-0.17 story ? VBG false
0.22 story ? VBG true
0.17 story ? VBN false
0.24 story ? VBP false
0.15 story ? VBP true
0.39 story ? VBZ false
0.22 story ? VBZ true
-0.13 story r VB false
-0.11 story r VB true
0.41 story r VBD true
-0.25 story r VBG false
-0.09 story r VBG true
0.10 story r VBP false
0.30 story r VBP true
-0.13 story r VBZ false
0.09 story r VBZ true
0.09 subject + ADJ
-0.14 subject + DET
0.13 subject + NOUN
-0.17 subject + NUM
0.52 subject + PROPN
-0.19 subject + VERB
-0.07 subject + everything
0.52 subject + he
0.39 subject + i
0.19 subject + it
-0.09 subject + one
0.34 subject + she
0.14 subject + someone
0.17 subject + they
-0.19 subject + this
0.10 subject + what
0.16 subject + which
-0.36 subject + who
-0.92 subject + you
-0.08 subject - DET
0.17 subject - NOUN
-0.26 subject - VERB
0.37 subject - he
-0.31 subject - it
-0.06 subject - nothing
-0.33 subject - one
0.15 subject - she
0.08 subject - they
0.11 subject - we
-0.30 subject - you
0.23 subject ? ADJ
0.28 subject ? DET
0.12 subject ? NOUN
-0.22 subject ? VERB
0.17 subject ? anyone
-0.18 subject ? everyone
0.09 subject ? everything
0.22 subject ? he
0.19 subject ? i
0.19 subject ? it
0.14 subject ? nothing
0.50 subject ? one
0.09 subject ? she
0.13 subject ? someone
0.13 subject ? that
0.08 subject ? they
-0.26 subject ? this
-0.41 subject ? we
0.06 subject ? what
0.24 subject ? who
-0.23 subject ? you
-0.30 subject ? yourself
0.51 subject r NOUN
0.53 subject r PROPN
0.47 subject r he
-0.09 subject r i
0.20 subject r she
0.13 subject r they
-0.14 subject r this
-0.57 subject r you
-0.53 tense + MD VB
-0.39 tense + VB VB
-1.01 tense + VBD VB
1.02 tense + VBD VBD
0.69 tense + VBD VBN
-0.35 tense + VBG VBG
0.36 tense + VBG VBN
0.27 tense + VBN VBN
-0.47 tense + VBP VB
0.64 tense + VBP VBN
-0.98 tense + VBZ VB
0.25 tense + VBZ VBD
0.26 tense + VBZ VBG
0.48 tense + VBZ VBN
-0.22 tense + VBZ VBP
-0.43 tense - MD VB
-0.12 tense - MD VBN
-0.30 tense - VB VB
-0.24 tense - VBD VB
0.28 tense - VBD VBD
0.36 tense - VBD VBG
0.14 tense - VBD VBN
-0.14 tense - VBG VBG
0.09 tense - VBN VBN
0.12 tense - VBP VB
-0.06 tense - VBP VBN
0.24 tense - VBP VBP
-0.15 tense - VBZ VBG
-0.18 tense - VBZ VBN
0.22 tense - VBZ VBZ
-0.27 tense ? MD VB
-0.42 tense ? MD VBN
-0.33 tense ? VB VB
-0.27 tense ? VB VBN
-0.10 tense ? VBD VB
0.57 tense ? VBD VBD
0.19 tense ? VBD VBN
0.10 tense ? VBG VBG
0.06 tense ? VBN VBN
-0.44 tense ? VBP VB
0.34 tense ? VBP VBG
0.22 tense ? VBP VBN
0.23 tense ? VBP VBP
-0.47 tense ? VBZ VB
0.61 tense ? VBZ VBG
0.19 tense ? VBZ VBN
-0.43 tense r VB VB
0.07 tense r VB VBN
-0.18 tense r VBD VB
0.85 tense r VBD VBD
-0.28 tense r VBD VBG
-0.34 tense r VBG VBG
0.19 tense r VBP VBG
0.50 tense r VBP VBN
-0.15 tense r VBP VBP
0.16 tense r VBZ VBN
0.13 tense r VBZ VBZ
-0.09 under + act
-0.16 under + action
-0.08 under + all
0.18 under + anyone
0.16 under + anything
0.14 under + area
0.17 under + ask
0.22 under + be
0.35 under + begin
-0.06 under + call
0.08 under + care
0.09 under + cause
0.11 under + change
0.12 under + clear
-0.25 under + come
0.07 under + comment
0.13 under + company
0.07 under + continue
-0.33 under + cost
0.07 under + country
-0.38 under + day
0.45 under + do
0.12 under + draft
0.09 under + email
-0.12 under + encourage
0.16 under + end
0.08 under + enjoy
0.31 under + everyone
0.23 under + experience
-0.14 under + fact
-0.07 under + faction
0.11 under + family
0.38 under + far
-0.24 under + fat
-0.10 under + feel
0.28 under + find
0.13 under + friend
-0.08 under + go
0.29 under + good
0.12 under + group
0.09 under + guy
0.21 under + happy
-0.17 under + have
-0.20 under + hear
-0.16 under + help
-0.21 under + hesitate
0.11 under + important
0.09 under + information
-0.49 under + interested
0.22 under + issue
0.18 under + job
-0.20 under + keep
-0.36 under + kid
0.09 under + kind
-0.23 under + know
0.07 under + lack
0.07 under + lead
0.07 under + leader
-0.08 under + learn
-0.38 under + let
0.22 under + letter
0.09 under + like
0.13 under + live
-1.00 under + look
0.22 under + lot
0.12 under + love
-0.08 under + make
0.13 under + man
0.22 under + manage
-0.32 under + matter
-0.52 under + mean
0.09 under + meet
-0.15 under + message
-0.34 under + more
0.12 under + much
-0.08 under + notice
0.09 under + old
-0.07 under + one
-0.19 under + order
0.40 under + people
-0.29 under + person
-0.15 under + piece
-0.58 under + plan
-0.14 under + product
0.16 under + reason
0.12 under + receive
0.15 under + recommend
-0.13 under + remember
0.24 under + report
-0.12 under + right
0.08 under + room
0.16 under + run
-0.29 under + say
-0.58 under + see
0.18 under + seem
0.10 under + show
-0.09 under + something
-0.58 under + soon
0.14 under + sorry
0.10 under + sound
0.14 under + stand
0.07 under + statement
-0.11 under + step
0.06 under + strain
-0.08 under + sure
-0.19 under + talk
-0.09 under + tell
0.43 under + thank
0.19 under + thanks
-0.16 under + thing
0.15 under + throw
-0.46 under + time
0.13 under + town
-0.17 under + turn
0.09 under + understand
0.11 under + visit
-0.19 under + wait
-0.06 under + want
-0.09 under + waste
0.15 under + water
-0.13 under + way
-0.25 under + whenever
-0.19 under + work
-0.15 under + worth
-0.22 under - able
-0.13 under - allow
-0.25 under - chance
-0.46 under - do
-0.23 under - forget
-0.16 under - get
-0.16 under - hope
-0.24 under - impossible
-0.13 under - keep
0.18 under - know
-0.26 under - leave
0.09 under - let
-0.32 under - make
-0.07 under - mean
0.09 under - one
-0.19 under - refuse
-0.09 under - say
-0.27 under - sure
-0.25 under - take
-0.15 under - that
-0.16 under - think
0.35 under - try
0.09 under - unable
0.15 under ? ability
0.35 under ? able
-0.25 under ? about
0.37 under ? advise
0.50 under ? afford
-0.13 under ? afraid
0.17 under ? all
0.41 under ? allow
0.14 under ? anyone
0.11 under ? anything
-0.16 under ? approve
0.37 under ? argue
-0.11 under ? ask
-0.18 under ? assume
-0.20 under ? assure
0.40 under ? attempt
-0.15 under ? available
-0.38 under ? avoid
0.13 under ? be
-0.17 under ? begin
-0.15 under ? big
0.13 under ? bring
-0.12 under ? call
0.07 under ? chance
-0.17 under ? check
0.11 under ? choice
0.14 under ? claim
-0.10 under ? click
-0.52 under ? come
-0.15 under ? confident
-0.17 under ? consider
0.14 under ? contact
0.79 under ? continue
0.30 under ? decide
0.07 under ? design
-0.09 under ? determined
0.13 under ? do
-0.20 under ? easy
-0.28 under ? encourage
0.20 under ? enough
-0.53 under ? ensure
-0.06 under ? expect
-0.09 under ? face
0.19 under ? feel
-0.36 under ? figure
0.44 under ? find
-0.18 under ? fly
-0.48 under ? free
-0.18 under ? get
-0.23 under ? go
-0.20 under ? good
0.26 under ? guess
0.24 under ? happen
0.24 under ? happy
0.13 under ? hard
0.08 under ? have
0.08 under ? hear
0.40 under ? help
-0.20 under ? helpful
-0.09 under ? hire
0.24 under ? hold
-0.61 under ? hope
-0.34 under ? idea
-0.11 under ? imagine
-0.63 under ? important
0.09 under ? inform
-0.33 under ? intend
-0.16 under ? interested
0.19 under ? interesting
0.08 under ? invite
-0.08 under ? know
-0.24 under ? learn
0.16 under ? leave
0.15 under ? let
0.48 under ? like
-0.43 under ? likely
0.10 under ? live
-0.47 under ? long
-0.42 under ? look
-0.10 under ? lot
0.39 under ? love
0.11 under ? make
0.16 under ? matter
-0.13 under ? mean
0.21 under ? meet
0.15 under ? message
-0.15 under ? miss
0.08 under ? more
0.07 under ? move
-0.44 under ? much
-0.15 under ? necessary
-0.36 under ? need
0.35 under ? normal
0.17 under ? note
0.09 under ? nothing
0.37 under ? notify
0.22 under ? offer
-0.19 under ? ok
0.27 under ? operation
-0.27 under ? opportunity
-0.11 under ? option
0.21 under ? order
-0.11 under ? pay
-0.13 under ? person
-0.33 under ? plan
0.28 under ? play
0.20 under ? point
-0.45 under ? possibility
-0.13 under ? possible
0.21 under ? prefer
-0.15 under ? prepare
0.10 under ? pressure
0.22 under ? problem
-0.20 under ? promise
-0.40 under ? propose
-0.09 under ? put
-0.16 under ? read
-0.27 under ? ready
-0.16 under ? reason
-0.07 under ? remain
-0.09 under ? remind
-0.11 under ? request
-0.28 under ? requirement
-0.26 under ? right
-0.29 under ? risk
-0.09 under ? room
0.48 under ? seem
-0.12 under ? send
-0.16 under ? service
-0.26 under ? set
0.30 under ? show
0.09 under ? someone
0.09 under ? something
-0.20 under ? sound
-0.28 under ? spend
0.16 under ? start
0.14 under ? state
0.17 under ? step
0.50 under ? stop
-0.16 under ? strategy
-0.19 under ? suggest
-0.21 under ? sure
0.11 under ? surprised
-0.07 under ? system
0.07 under ? take
-0.18 under ? talk
0.21 under ? tell
0.59 under ? tend
0.39 under ? thank
-0.29 under ? thing
0.29 under ? time
0.20 under ? tool
0.10 under ? travel
0.43 under ? try
0.11 under ? understand
0.17 under ? update
-0.12 under ? urge
0.14 under ? use
-0.10 under ? visit
-0.22 under ? vote
-0.26 under ? wait
-0.14 under ? walk
-0.42 under ? want
-0.07 under ? way
0.07 under ? what
0.20 under ? where
-0.22 under ? willing
-0.11 under ? wish
0.26 under ? wonder
-0.11 under ? year
0.21 under r believe
0.18 under r feel
-0.11 under r indicate
0.12 under r love
-0.40 under r mean
0.26 under r report
-0.33 under r say
0.53 under r seem
0.18 under r sure
-0.07 under r tell
-0.19 under r think
0.21 verb + act
-0.17 verb + add
0.10 verb + address
0.07 verb + admit
0.19 verb + advise
0.06 verb + agree
-0.11 verb + allow
-0.05 verb + answer
0.15 verb + appear
-0.11 verb + approve
-0.23 verb + arrive
0.31 verb + ask
-0.16 verb + assassinate
0.09 verb + attach
0.22 verb + attend
0.16 verb + base
0.17 verb + bear
-0.35 verb + become
0.29 verb + believe
0.08 verb + blame
-0.11 verb + blow
0.10 verb + break
0.09 verb + bring
-0.21 verb + build
-0.07 verb + buy
0.13 verb + call
0.16 verb + carry
-0.12 verb + catch
0.07 verb + charge
-0.18 verb + check
-0.09 verb + choose
0.13 verb + claim
-0.15 verb + clean
-0.19 verb + close
0.13 verb + compare
0.09 verb + complain
-0.11 verb + complete
-0.11 verb + conclude
0.14 verb + contain
-0.21 verb + cook
0.11 verb + cover
0.07 verb + create
0.08 verb + cut
0.09 verb + date
0.11 verb + deal
-0.31 verb + decide
0.15 verb + deliver
0.08 verb + demand
0.18 verb + describe
0.16 verb + design
-0.08 verb + develop
0.14 verb + discuss
0.09 verb + dismiss
-0.20 verb + do
-0.09 verb + draw
-0.08 verb + drink
0.14 verb + drive
-0.38 verb + drop
0.12 verb + eat
0.17 verb + emerge
-0.09 verb + end
0.11 verb + enjoy
-0.17 verb + execute
0.11 verb + exist
-0.15 verb + expand
-0.24 verb + expect
0.07 verb + experience
0.13 verb + face
-0.09 verb + fail
-0.17 verb + fall
0.07 verb + feed
-0.06 verb + fight
0.08 verb + figure
0.12 verb + file
-0.44 verb + find
-0.27 verb + fix
0.09 verb + fly
0.20 verb + follow
-0.08 verb + force
0.10 verb + form
0.08 verb + fund
-0.08 verb + generate
-0.22 verb + get
-0.55 verb + go
-0.07 verb + grow
0.16 verb + guess
0.09 verb + hang
0.21 verb + happen
0.22 verb + hate
-0.21 verb + haul
-0.09 verb + head
-0.33 verb + hear
-0.20 verb + help
-0.15 verb + hide
-0.12 verb + hiss
-0.10 verb + hit
0.08 verb + ignore
0.26 verb + include
0.10 verb + indicate
0.10 verb + inform
0.12 verb + install
-0.42 verb + intend
0.12 verb + invite
-0.22 verb + involve
-0.15 verb + join
0.22 verb + know
-0.18 verb + last
0.09 verb + laugh
-0.17 verb + launch
-0.14 verb + lead
-0.37 verb + leave
-0.25 verb + let
-0.09 verb + lie
0.20 verb + list
0.09 verb + listen
0.23 verb + live
0.13 verb + locate
0.27 verb + look
0.13 verb + lose
0.34 verb + love
0.15 verb + maintain
0.13 verb + manage
-0.13 verb + mean
0.12 verb + mention
0.12 verb + miss
-0.15 verb + move
0.11 verb + name
-0.09 verb + need
-0.12 verb + notice
0.24 verb + offer
0.06 verb + open
-0.32 verb + order
0.06 verb + own
-0.07 verb + pay
0.18 verb + perform
-0.06 verb + pick
0.12 verb + place
-0.44 verb + plan
0.07 verb + play
0.08 verb + point
0.07 verb + post
0.13 verb + prefer
0.08 verb + prepare
0.13 verb + promise
-0.10 verb + propose
0.10 verb + pull
-0.19 verb + purchase
0.07 verb + push
-0.20 verb + put
0.10 verb + quote
-0.10 verb + read
0.07 verb + realize
-0.13 verb + receive
0.13 verb + refer
-0.30 verb + reference
0.11 verb + refuse
0.07 verb + relate
0.22 verb + remain
-0.06 verb + remember
-0.19 verb + remove
0.09 verb + rent
0.18 verb + report
0.19 verb + represent
0.07 verb + require
-0.13 verb + respond
0.06 verb + result
-0.26 verb + return
-0.12 verb + rip
-0.08 verb + ruin
0.22 verb + run
-0.07 verb + save
0.14 verb + say
-0.13 verb + see
0.23 verb + seek
0.25 verb + seem
0.16 verb + sell
0.11 verb + serve
-0.35 verb + set
0.12 verb + shoot
0.26 verb + show
-0.28 verb + sign
0.14 verb + sound
-0.22 verb + spend
-0.23 verb + start
0.14 verb + state
-0.17 verb + stay
-0.07 verb + stop
0.13 verb + study
-0.15 verb + submit
0.07 verb + suck
0.14 verb + suggest
-0.41 verb + suppose
0.09 verb + suspect
-0.50 verb + take
-0.19 verb + talk
0.08 verb + taste
0.22 verb + tell
0.08 verb + tend
0.25 verb + thank
0.09 verb + think
0.06 verb + track
0.07 verb + train
0.12 verb + travel
0.07 verb + trust
-0.07 verb + try
-0.09 verb + turn
0.16 verb + understand
-0.29 verb + use
0.06 verb + visit
0.11 verb + wait
-0.08 verb + wake
0.29 verb + watch
0.10 verb + wear
-0.17 verb + wish
0.18 verb + wonder
0.12 verb + write
0.24 verb - afford
-0.15 verb - allow
0.18 verb - believe
0.10 verb - bother
0.10 verb - buy
-0.13 verb - call
0.28 verb - care
-0.15 verb - change
-0.16 verb - come
-0.23 verb - deliver
0.07 verb - eat
0.15 verb - expect
0.23 verb - feel
0.10 verb - find
0.14 verb - get
-0.11 verb - happen
0.11 verb - hear
0.20 verb - help
-0.18 verb - hurt
-0.07 verb - know
0.44 verb - leave
0.16 verb - let
-0.28 verb - like
-0.31 verb - make
0.08 verb - mean
0.19 verb - need
0.11 verb - notice
-0.25 verb - reach
0.22 verb - read
-0.13 verb - receive
0.07 verb - recommend
-0.13 verb - return
-0.14 verb - say
0.10 verb - seem
-0.06 verb - speak
-0.38 verb - tell
-0.24 verb - trust
0.16 verb - use
0.21 verb - wait
-0.16 verb - want
-0.18 verb ? accept
0.08 verb ? achieve
-0.23 verb ? act
0.21 verb ? add
-0.09 verb ? adjust
0.06 verb ? affect
-0.19 verb ? agree
0.11 verb ? allow
0.10 verb ? answer
-0.42 verb ? apply
0.13 verb ? appreciate
-0.32 verb ? approve
-0.16 verb ? argue
0.10 verb ? arrange
-0.10 verb ? arrive
-0.07 verb ? assist
0.21 verb ? assume
0.15 verb ? assure
0.38 verb ? attach
-0.14 verb ? attack
-0.18 verb ? attend
0.19 verb ? bear
-0.13 verb ? begin
0.08 verb ? believe
-0.14 verb ? benefit
0.19 verb ? bite
-0.27 verb ? book
0.16 verb ? break
0.29 verb ? breathe
-0.22 verb ? bring
-0.16 verb ? burn
-0.29 verb ? buy
-0.37 verb ? call
0.06 verb ? cancel
-0.17 verb ? care
-0.23 verb ? catch
-0.15 verb ? check
-0.13 verb ? choose
-0.06 verb ? click
-0.23 verb ? close
-0.10 verb ? compete
0.09 verb ? confirm
-0.09 verb ? contact
0.11 verb ? continue
0.15 verb ? cost
0.10 verb ? cover
-0.13 verb ? create
0.07 verb ? cut
0.31 verb ? deal
-0.07 verb ? decide
-0.27 verb ? decline
-0.16 verb ? delete
-0.11 verb ? demonstrate
0.16 verb ? destroy
-0.08 verb ? determine
-0.10 verb ? develop
-0.56 verb ? discuss
0.19 verb ? drive
-0.08 verb ? eliminate
-0.21 verb ? encourage
-0.21 verb ? end
-0.08 verb ? enjoy
0.06 verb ? enter
0.20 verb ? escape
-0.12 verb ? establish
0.13 verb ? expand
0.21 verb ? expect
0.11 verb ? explain
-0.15 verb ? extend
-0.14 verb ? face
-0.25 verb ? fax
0.09 verb ? feel
-0.11 verb ? fight
-0.19 verb ? finish
-0.25 verb ? fix
-0.19 verb ? fly
-0.22 verb ? follow
-0.19 verb ? form
-0.23 verb ? forward
0.07 verb ? gain
-0.18 verb ? get
0.10 verb ? give
0.26 verb ? go
-0.23 verb ? grow
0.06 verb ? guess
-0.08 verb ? handle
0.12 verb ? hang
-0.12 verb ? happen
0.15 verb ? have
0.34 verb ? hear
-0.09 verb ? help
0.34 verb ? hide
-0.09 verb ? hire
-0.15 verb ? hit
0.50 verb ? hope
-0.09 verb ? host
0.21 verb ? identify
0.11 verb ? ignore
0.36 verb ? imagine
0.09 verb ? implement
0.07 verb ? include
-0.09 verb ? increase
0.18 verb ? inform
-0.35 verb ? join
0.09 verb ? jump
0.34 verb ? keep
-0.15 verb ? kill
-0.10 verb ? know
-0.26 verb ? launch
-0.48 verb ? learn
-0.17 verb ? leave
0.89 verb ? like
0.21 verb ? look
0.19 verb ? love
0.12 verb ? make
-0.08 verb ? manage
-0.14 verb ? mark
-0.21 verb ? marry
0.54 verb ? mean
-0.19 verb ? meet
0.10 verb ? mention
-0.35 verb ? monitor
-0.10 verb ? name
-0.20 verb ? need
-0.08 verb ? negotiate
0.27 verb ? note
0.11 verb ? notice
0.26 verb ? obtain
0.12 verb ? open
0.13 verb ? own
-0.29 verb ? participate
-0.12 verb ? pass
-0.19 verb ? pick
-0.05 verb ? place
0.21 verb ? play
-0.25 verb ? post
0.20 verb ? prefer
-0.08 verb ? present
-0.08 verb ? prevent
-0.26 verb ? print
0.33 verb ? proceed
0.09 verb ? protect
-0.25 verb ? prove
-0.25 verb ? pull
-0.06 verb ? purchase
0.20 verb ? put
-0.16 verb ? rate
-0.07 verb ? reach
-0.09 verb ? read
0.07 verb ? recall
0.17 verb ? receive
0.33 verb ? recommend
-0.13 verb ? reduce
0.17 verb ? refer
-0.21 verb ? release
0.20 verb ? remain
0.37 verb ? remember
-0.14 verb ? replace
-0.09 verb ? respond
-0.29 verb ? return
-0.25 verb ? review
0.11 verb ? run
0.06 verb ? save
0.36 verb ? say
0.08 verb ? search
0.21 verb ? secure
0.04 verb ? see
-0.07 verb ? seek
0.27 verb ? seem
0.11 verb ? select
-0.30 verb ? send
0.17 verb ? set
0.08 verb ? settle
0.26 verb ? share
-0.17 verb ? shoot
-0.19 verb ? show
0.12 verb ? sit
0.15 verb ? sleep
-0.27 verb ? solve
0.14 verb ? speak
-0.26 verb ? spend
0.18 verb ? spread
0.22 verb ? stand
0.11 verb ? start
0.24 verb ? state
0.46 verb ? suggest
0.25 verb ? support
0.25 verb ? suppose
0.15 verb ? survive
0.10 verb ? take
0.29 verb ? talk
0.31 verb ? tell
0.53 verb ? thank
0.42 verb ? think
-0.12 verb ? throw
-0.16 verb ? train
-0.17 verb ? travel
0.17 verb ? trust
0.09 verb ? try
-0.24 verb ? verify
-0.21 verb ? visit
0.26 verb ? vomit
-0.19 verb ? vote
0.49 verb ? want
0.20 verb ? warn
0.08 verb ? waste
0.07 verb ? wear
-0.16 verb ? win
0.28 verb ? wonder
0.19 verb ? worry
0.13 verb r call
0.12 verb r feel
-0.56 verb r go
0.15 verb r know
-0.22 verb r look
-0.09 verb r make
0.13 verb r say
0.11 verb r take
0.07 verb r tell
0.11 verb r use
-0.13 verb r want
`;
