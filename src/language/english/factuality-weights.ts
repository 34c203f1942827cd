// Written by `srl-train factuality fit`.
export const FACTUALITY_WEIGHTS: string = `\
above + acl CD	0.07
above + acl DT	0.14
above + acl MD	-0.21
above + acl NN	-0.25
above + acl NNP	0.09
above + acl NNPS	-0.23
above + acl VBP	-0.22
above + acl VBZ	-0.08
above + acl:relcl CD	0.07
above + acl:relcl DT	-0.48
above + acl:relcl JJ	0.09
above + acl:relcl NN	-0.14
above + acl:relcl NNP	0.17
above + acl:relcl NNS	0.17
above + acl:relcl VBD	0.08
above + acl:relcl VBP	0.23
above + acl:relcl VBZ	-0.51
above + acl:relcl WP	0.07
above + advcl JJR	-0.13
above + advcl MD	-0.26
above + advcl RB	-0.22
above + advcl VB	-0.53
above + advcl VBD	0.46
above + advcl VBG	-0.08
above + advcl VBP	-0.16
above + advcl VBZ	-0.09
above + advcl:relcl VBZ	0.14
above + advcl:relcl WRB	-0.15
above + amod NNS	0.18
above + amod VBZ	0.08
above + appos NN	0.24
above + ccomp VB	-0.15
above + ccomp VBD	0.13
above + ccomp VBP	0.25
above + ccomp VBZ	-0.28
above + csubj VBD	0.26
above + csubj VBZ	-0.32
above + parataxis CD	0.11
above + parataxis JJ	-0.14
above + parataxis MD	0.33
above + parataxis NN	0.14
above + parataxis NNP	0.09
above + parataxis VBD	-0.52
above + parataxis VBP	-0.14
above + parataxis VBZ	0.08
above + xcomp MD	-0.22
above + xcomp VB	-0.30
above + xcomp VBD	0.87
above + xcomp VBG	-0.34
above + xcomp VBP	0.24
above + xcomp VBZ	0.14
above - acl NN	-0.10
above - acl:relcl DT	-0.15
above - acl:relcl NNS	0.11
above - advcl JJ	0.14
above - advcl MD	-0.12
above - advcl VB	-0.25
above - advcl VBD	0.27
above - advcl VBG	-0.14
above - ccomp JJ	-0.15
above - ccomp MD	-0.30
above - ccomp VB	-0.08
above - ccomp VBG	-0.21
above - ccomp VBP	0.11
above - ccomp VBZ	0.15
above - parataxis MD	0.21
above - parataxis NN	0.20
above - parataxis VBD	-0.07
above - xcomp MD	-0.17
above - xcomp VB	-0.07
above - xcomp VBD	0.17
above - xcomp VBG	0.33
above - xcomp VBP	0.07
above - xcomp VBZ	-0.23
above ? acl JJ	-0.24
above ? acl MD	-0.27
above ? acl NN	-0.06
above ? acl VBD	0.28
above ? acl VBP	0.25
above ? acl VBZ	-0.19
above ? acl:relcl VBZ	0.49
above ? advcl JJ	-0.25
above ? advcl MD	-0.45
above ? advcl NN	0.17
above ? advcl RB	0.07
above ? advcl VB	-0.48
above ? advcl VBD	0.47
above ? advcl VBN	0.32
above ? advcl:relcl VBZ	0.35
above ? appos NN	0.21
above ? ccomp JJ	-0.30
above ? ccomp VB	0.25
above ? ccomp VBD	-0.35
above ? ccomp VBG	0.17
above ? ccomp VBP	-0.13
above ? ccomp VBZ	0.54
above ? compound NN	-0.16
above ? compound NNS	0.39
above ? csubj MD	-0.49
above ? csubj VB	0.13
above ? csubj VBD	0.69
above ? csubj VBZ	0.05
above ? parataxis ADD	-0.07
above ? parataxis MD	-0.18
above ? parataxis NN	0.28
above ? parataxis VB	-0.18
above ? parataxis VBD	0.21
above ? parataxis VBZ	0.08
above ? xcomp JJ	0.19
above ? xcomp MD	-0.59
above ? xcomp VBD	0.28
above ? xcomp VBG	-0.26
above ? xcomp VBN	0.16
above ? xcomp VBZ	0.14
above r advcl VBD	-0.18
above r advcl VBP	-0.11
above r ccomp JJ	0.14
above r ccomp VB	-0.23
above r ccomp VBP	0.15
above r ccomp VBZ	-0.06
above r csubj VBZ	-0.34
above r xcomp VBD	0.09
above r xcomp VBP	0.07
above r xcomp VBZ	0.25
adverb + above	0.16
adverb + actually	-0.09
adverb + again	0.07
adverb + ago	0.08
adverb + along	-0.08
adverb + already	0.25
adverb + also	-0.07
adverb + always	0.18
adverb + around	0.23
adverb + away	-0.14
adverb + back	0.13
adverb + before	0.14
adverb + below	0.07
adverb + certainly	0.12
adverb + clearly	0.08
adverb + constantly	0.14
adverb + currently	0.44
adverb + daily	0.10
adverb + day	0.10
adverb + definitely	-0.13
adverb + down	-0.15
adverb + early	0.14
adverb + easily	-0.17
adverb + essentially	-0.07
adverb + even	0.15
adverb + eventually	-0.06
adverb + ever	0.09
adverb + far	0.11
adverb + finally	0.06
adverb + forth	0.21
adverb + forward	-0.44
adverb + hard	0.15
adverb + here	0.24
adverb + highly	0.22
adverb + home	-0.17
adverb + how	0.15
adverb + in	0.13
adverb + late	-0.17
adverb + literally	0.23
adverb + long	-0.09
adverb + month	0.16
adverb + more	-0.07
adverb + morning	-0.26
adverb + much	0.10
adverb + myself	-0.08
adverb + night	0.12
adverb + normally	-0.09
adverb + not	0.22
adverb + now	0.54
adverb + off	0.08
adverb + often	-0.20
adverb + on	0.15
adverb + only	0.18
adverb + out	-0.13
adverb + over	0.14
adverb + personally	0.06
adverb + probably	-0.12
adverb + quickly	0.07
adverb + rarely	-0.20
adverb + recently	0.12
adverb + simply	0.11
adverb + so	-0.37
adverb + sometimes	-0.16
adverb + soon	-0.83
adverb + still	0.40
adverb + summer	-0.25
adverb + then	-0.29
adverb + there	0.22
adverb + though	0.20
adverb + time	0.06
adverb + today	-0.09
adverb + together	-0.21
adverb + tonight	-0.18
adverb + too	-0.29
adverb + typically	-0.12
adverb + up	-0.15
adverb + usually	-0.14
adverb + week	-0.14
adverb + when	-0.47
adverb - anymore	-0.09
adverb - enough	0.21
adverb - honestly	0.29
adverb - however	0.08
adverb - just	0.23
adverb - never	-0.47
adverb - now	0.17
adverb - really	-0.15
adverb - so	-0.40
adverb - still	-0.06
adverb - then	-0.49
adverb - there	0.11
adverb - time	-0.20
adverb - well	0.25
adverb - yet	-0.65
adverb ? accordingly	-0.12
adverb ? actually	-0.14
adverb ? again	-0.15
adverb ? all	-0.13
adverb ? almost	-0.32
adverb ? already	0.42
adverb ? always	0.48
adverb ? anywhere	0.10
adverb ? asap	-0.34
adverb ? before	-0.06
adverb ? bit	-0.17
adverb ? carefully	-0.30
adverb ? day	0.28
adverb ? definitely	-0.12
adverb ? easily	-0.12
adverb ? elsewhere	0.32
adverb ? especially	0.09
adverb ? even	0.19
adverb ? far	0.36
adverb ? first	0.10
adverb ? greatly	0.11
adverb ? here	-0.15
adverb ? highly	0.21
adverb ? however	0.31
adverb ? immediately	-0.20
adverb ? instead	0.15
adverb ? just	0.30
adverb ? late	0.08
adverb ? long	0.12
adverb ? more	-0.18
adverb ? morning	-0.17
adverb ? much	-0.10
adverb ? night	0.11
adverb ? now	0.09
adverb ? off	-0.17
adverb ? often	0.27
adverb ? only	0.40
adverb ? otherwise	0.07
adverb ? outside	0.09
adverb ? over	-0.12
adverb ? perhaps	-0.13
adverb ? personally	0.13
adverb ? possibly	-0.21
adverb ? probably	-0.36
adverb ? properly	-0.23
adverb ? quickly	-0.11
adverb ? simply	0.11
adverb ? so	-0.10
adverb ? soon	-0.29
adverb ? still	0.34
adverb ? then	-0.12
adverb ? there	-0.11
adverb ? though	0.29
adverb ? time	0.27
adverb ? today	-0.17
adverb ? together	-0.30
adverb ? tomorrow	-0.67
adverb ? too	-0.23
adverb ? up	-0.37
adverb ? week	-0.12
adverb ? well	0.19
adverb ? when	-0.49
adverb ? where	-0.06
adverb ? why	0.55
adverb ? year	-0.08
adverb r just	0.07
adverb r now	0.16
aux + be	-0.53
aux + get	-0.09
aux + have	1.06
aux + will	-0.27
aux - be	-0.24
aux - can	0.11
aux - could	0.21
aux - do	-0.30
aux - get	-0.25
aux - have	-0.11
aux - may	-0.10
aux - should	0.32
aux - will	-0.54
aux - would	-0.33
aux ? be	0.06
aux ? could	-0.22
aux ? do	0.17
aux ? get	-0.32
aux ? have	0.95
aux ? may	0.26
aux ? might	-0.17
aux ? must	0.24
aux ? shall	-0.20
aux ? should	-0.50
aux ? will	-0.75
aux ? would	-0.17
aux r be	-0.24
aux r do	-0.12
aux r have	0.49
determiner + all	-0.55
determiner + an	0.17
determiner + another	-0.06
determiner + any	-0.40
determiner + every	0.56
determiner + no	-0.41
determiner + some	-0.16
determiner + the	0.33
determiner + this	0.20
determiner - a	-0.07
determiner - an	0.18
determiner - the	0.24
determiner ? an	-0.15
determiner ? another	-0.27
determiner ? any	-0.14
determiner ? every	0.13
determiner ? no	0.23
determiner ? some	-0.19
determiner ? this	-0.08
is +	0.89
is + ++ under +	1.01
is + ++ under ?	0.24
is + +- under +	0.24
is + +? under +	0.23
is + stated	0.41
is + unlisted +? under +	-0.28
is -	0.22
is - +- under -	-0.21
is - -+ under +	0.09
is - -? under +	0.13
is - ?- under -	-0.13
is - negated	0.19
is ?	-0.30
is ? ++ under ?	0.91
is ? +- under ?	0.08
is ? +? under -	-0.28
is ? +? under ?	0.17
is ? -? under -	0.30
is ? -? under ?	-0.70
is ? ?- under +	0.57
is ? ?- under ?	0.20
is ? ?? under +	-0.15
is ? ?? under -	-0.24
is ? ?? under ?	-0.12
is ? ?? under r	-0.62
is ? beside an open clause	0.44
is ? command	-0.41
is ? condition	-0.12
is ? consequence	-0.29
is ? free choice	-0.30
is ? hedge	-0.18
is ? infinitive	0.32
is ? modal can	0.22
is ? modal going to	-0.76
is ? modal going to past	-0.80
is ? modal have to	0.10
is ? modal have to past	1.54
is ? modal may	-0.20
is ? modal must	0.69
is ? modal shall	-0.31
is ? modal supposed to past	-0.30
is ? modal will	-0.34
is ? modal would	0.31
is ? question	-0.09
is ? report under -	0.19
is ? report under ?	0.37
is ? unlisted +? under -	0.40
is ? unlisted +? under ?	0.58
is ? unlisted ?? under +	0.42
is ? unlisted ?? under -	0.59
is ? unlisted ?? under ?	0.18
is ? unlisted ?? under r	0.45
is ? unlisted report under -	0.52
is ? unlisted report under ?	0.53
is ? wh-question	0.46
is r	1.36
is r ++ under r	0.11
is r report under +	0.08
is r unlisted report under +	-0.26
is r unlisted report under r	0.15
lemma abandon	-0.28
lemma accept	-0.20
lemma achieve	-0.28
lemma add	0.08
lemma adhere	0.07
lemma adjust	-0.19
lemma advise	0.23
lemma affect	0.14
lemma afford	0.36
lemma allow	-0.10
lemma apologize	0.24
lemma appear	0.31
lemma apply	-0.36
lemma approve	-0.43
lemma argue	-0.13
lemma arrange	0.10
lemma arrest	0.13
lemma arrive	-0.33
lemma ask	0.20
lemma assassinate	-0.16
lemma assume	0.29
lemma assure	0.22
lemma attach	0.47
lemma attack	-0.18
lemma attend	-0.35
lemma avoid	-0.06
lemma ban	-0.10
lemma base	0.17
lemma bear	0.19
lemma beat	0.07
lemma become	-0.54
lemma begin	-0.23
lemma believe	0.61
lemma belong	0.24
lemma bend	-0.27
lemma benefit	-0.12
lemma bite	0.28
lemma blame	0.26
lemma bless	0.19
lemma blow	-0.16
lemma board	-0.34
lemma book	-0.30
lemma bother	0.07
lemma break	0.24
lemma breathe	0.29
lemma bring	-0.19
lemma build	-0.13
lemma burn	-0.16
lemma buy	-0.26
lemma call	-0.24
lemma capture	0.12
lemma care	0.11
lemma catch	-0.33
lemma change	-0.27
lemma charge	-0.11
lemma check	-0.21
lemma choose	-0.22
lemma circulate	-0.16
lemma claim	0.39
lemma clean	-0.14
lemma click	-0.26
lemma climb	0.23
lemma close	-0.40
lemma come	-0.39
lemma compare	-0.09
lemma compete	-0.10
lemma complain	0.13
lemma conclude	-0.15
lemma consider	0.09
lemma contact	-0.06
lemma contain	0.26
lemma continue	0.09
lemma convince	0.12
lemma cook	0.21
lemma cost	0.06
lemma count	-0.10
lemma cover	0.23
lemma cross	-0.15
lemma cure	-0.10
lemma cut	0.15
lemma date	0.07
lemma deal	0.27
lemma decide	-0.07
lemma decline	-0.35
lemma delete	-0.16
lemma deliver	-0.21
lemma demand	0.13
lemma deny	0.22
lemma depend	0.10
lemma describe	0.24
lemma deserve	-0.10
lemma design	0.16
lemma desire	0.07
lemma destroy	0.19
lemma determine	-0.10
lemma develop	-0.22
lemma direct	-0.36
lemma disappear	-0.07
lemma disclose	-0.34
lemma discuss	-0.20
lemma dismiss	0.09
lemma distribute	-0.13
lemma do	-0.11
lemma draft	-0.07
lemma drag	0.10
lemma draw	-0.17
lemma drink	-0.18
lemma drive	0.28
lemma drop	-0.39
lemma eat	0.26
lemma elect	0.10
lemma eliminate	-0.17
lemma emerge	0.17
lemma enable	-0.18
lemma encourage	-0.18
lemma end	-0.18
lemma enjoy	0.14
lemma ensure	-0.14
lemma escape	0.19
lemma establish	-0.11
lemma examine	-0.08
lemma execute	-0.21
lemma exist	-0.40
lemma expect	0.13
lemma expire	-0.32
lemma explain	0.07
lemma express	-0.10
lemma extend	-0.22
lemma face	0.16
lemma fail	-0.10
lemma fall	-0.37
lemma fax	-0.30
lemma fear	0.06
lemma feed	0.24
lemma feel	0.41
lemma fight	-0.17
lemma figure	0.06
lemma file	-0.14
lemma fill	0.08
lemma find	-0.21
lemma finish	-0.12
lemma fix	-0.57
lemma fly	0.07
lemma fool	-0.15
lemma force	-0.08
lemma forget	0.09
lemma form	-0.09
lemma forward	-0.22
lemma fulfil	-0.17
lemma fund	0.08
lemma gain	0.09
lemma generate	-0.18
lemma get	-0.23
lemma give	-0.13
lemma go	-0.81
lemma graduate	-0.13
lemma grow	-0.22
lemma guarantee	-0.08
lemma guess	0.23
lemma handle	-0.19
lemma hang	0.21
lemma hate	0.36
lemma haul	-0.21
lemma have	0.16
lemma head	-0.21
lemma hear	0.12
lemma hesitate	-0.11
lemma hide	0.16
lemma highlight	0.19
lemma hire	-0.32
lemma hit	-0.13
lemma hope	0.46
lemma host	-0.06
lemma identify	0.15
lemma ignore	0.21
lemma imagine	0.24
lemma implement	0.09
lemma impress	0.12
lemma improve	-0.30
lemma include	0.11
lemma incorporate	0.16
lemma indicate	0.07
lemma inform	0.22
lemma initial	-0.18
lemma initiate	-0.10
lemma inquire	0.11
lemma intend	-0.57
lemma interview	-0.22
lemma introduce	0.30
lemma invent	0.10
lemma invite	0.27
lemma involve	-0.19
lemma isolate	0.14
lemma issue	-0.13
lemma join	-0.50
lemma jump	0.10
lemma kill	-0.14
lemma know	0.21
lemma lack	0.09
lemma laugh	0.20
lemma launch	-0.48
lemma lay	-0.21
lemma lead	-0.22
lemma learn	-0.38
lemma let	-0.13
lemma lie	-0.10
lemma like	0.57
lemma link	-0.44
lemma list	0.18
lemma listen	0.13
lemma live	0.32
lemma locate	0.09
lemma look	0.22
lemma lose	0.11
lemma love	0.51
lemma mail	-0.08
lemma maintain	0.20
lemma make	-0.20
lemma manage	0.07
lemma mark	-0.08
lemma matter	-0.08
lemma mean	0.51
lemma measure	-0.06
lemma meet	-0.26
lemma melt	-0.15
lemma mention	0.20
lemma migrate	0.12
lemma mind	0.25
lemma miss	0.13
lemma monitor	-0.31
lemma mount	0.06
lemma move	-0.18
lemma name	0.22
lemma negotiate	-0.06
lemma note	0.30
lemma notice	0.10
lemma obtain	0.22
lemma offer	0.20
lemma oppose	0.40
lemma order	-0.26
lemma owe	0.20
lemma own	0.19
lemma park	-0.13
lemma participate	-0.32
lemma pass	-0.14
lemma paste	-0.15
lemma pay	-0.23
lemma perceive	0.20
lemma perform	0.14
lemma pick	-0.25
lemma plan	-0.47
lemma play	0.31
lemma point	0.16
lemma pose	0.12
lemma post	-0.18
lemma prefer	0.33
lemma present	-0.07
lemma preserve	0.23
lemma pretend	-0.13
lemma prevent	-0.20
lemma print	-0.22
lemma proceed	0.34
lemma produce	-0.10
lemma promise	0.21
lemma propose	-0.22
lemma protect	0.08
lemma prove	-0.25
lemma pull	-0.16
lemma purchase	-0.14
lemma pursue	-0.10
lemma push	-0.11
lemma put	-0.10
lemma question	0.20
lemma rate	-0.07
lemma reach	-0.31
lemma react	-0.19
lemma read	0.12
lemma realize	0.23
lemma recall	0.23
lemma recommend	0.43
lemma recover	-0.16
lemma recruit	0.23
lemma reduce	-0.28
lemma refer	0.46
lemma reference	-0.36
lemma reflect	-0.11
lemma refuse	0.08
lemma regret	-0.22
lemma relate	0.33
lemma relax	-0.06
lemma release	-0.27
lemma remain	0.43
lemma remember	0.32
lemma remove	-0.28
lemma rent	-0.07
lemma repeat	0.14
lemma replace	-0.13
lemma represent	0.29
lemma require	0.10
lemma reserve	0.17
lemma respond	-0.38
lemma result	0.09
lemma return	-0.68
lemma review	-0.34
lemma ride	0.25
lemma rip	-0.21
lemma risk	-0.08
lemma roll	-0.11
lemma rule	0.16
lemma run	0.34
lemma rush	0.09
lemma sail	-0.22
lemma save	-0.14
lemma say	0.49
lemma schedule	0.23
lemma search	0.15
lemma secure	0.21
lemma seek	0.14
lemma seem	0.62
lemma seize	-0.12
lemma select	0.11
lemma send	-0.15
lemma separate	-0.06
lemma set	-0.29
lemma share	0.08
lemma ship	-0.22
lemma shop	-0.07
lemma shut	-0.07
lemma sign	-0.30
lemma sink	-0.28
lemma sit	0.26
lemma sleep	0.18
lemma smell	0.42
lemma solve	-0.27
lemma sound	0.46
lemma speak	0.12
lemma spend	-0.22
lemma spread	0.24
lemma stand	0.27
lemma start	-0.28
lemma state	0.37
lemma stay	-0.35
lemma steal	-0.07
lemma step	0.42
lemma stick	-0.10
lemma stop	0.09
lemma study	0.30
lemma submit	-0.19
lemma suck	0.13
lemma suffer	0.16
lemma suggest	0.39
lemma support	0.27
lemma suppose	-0.16
lemma surround	0.13
lemma survive	0.15
lemma suspect	0.13
lemma take	-0.34
lemma talk	0.12
lemma tame	-0.14
lemma target	0.13
lemma taste	0.15
lemma teach	0.12
lemma tell	0.22
lemma tend	0.24
lemma test	0.07
lemma thank	0.93
lemma think	0.55
lemma throw	-0.10
lemma touch	0.13
lemma track	0.16
lemma trade	-0.19
lemma transfer	-0.14
lemma translate	0.14
lemma transmit	-0.13
lemma treat	0.12
lemma trigger	-0.15
lemma turn	-0.12
lemma undermine	0.08
lemma update	-0.08
lemma use	0.10
lemma verify	-0.26
lemma view	0.20
lemma visit	-0.31
lemma vomit	0.28
lemma vote	-0.18
lemma wait	0.14
lemma walk	-0.08
lemma want	0.07
lemma warm	0.27
lemma warn	0.23
lemma wash	-0.14
lemma watch	0.15
lemma wear	0.23
lemma which	0.30
lemma win	-0.42
lemma wish	0.16
lemma withdraw	-0.31
lemma wonder	0.59
lemma work	0.06
lemma worry	0.38
lemma yell	0.10
link + acl VBD	-0.30
link + acl VBG	-0.09
link + acl VBN	0.09
link + acl VBP	-0.09
link + acl VBZ	-0.27
link + acl:relcl VBD	-0.19
link + acl:relcl VBP	-0.04
link + advcl VBG	-0.12
link + advcl VBN	-0.27
link + advcl VBP	-0.16
link + advcl VBZ	-0.25
link + advcl:relcl VBD	0.16
link + advcl:relcl VBP	0.12
link + advcl:relcl VBZ	-0.18
link + amod VBG	0.10
link + appos VBP	0.15
link + ccomp VBG	0.11
link + ccomp VBZ	-0.22
link + csubj VB	-0.20
link + csubj VBG	0.07
link + discourse VBP	0.06
link + parataxis VB	-0.23
link + parataxis VBD	0.22
link + parataxis VBG	-0.39
link + parataxis VBN	0.23
link + parataxis VBP	0.12
link + root MD	-0.51
link + root VB	-0.31
link + root VBD	0.81
link + root VBG	-0.11
link + root VBN	0.44
link + root VBP	0.38
link + root VBZ	0.60
link + xcomp VB	0.54
link + xcomp VBG	-0.11
link + xcomp VBN	-0.20
link - acl:relcl MD	0.08
link - acl:relcl VBZ	-0.15
link - advcl VB	0.08
link - advcl VBP	0.11
link - advcl VBZ	-0.10
link - ccomp MD	-0.26
link - ccomp VB	-0.20
link - ccomp VBD	0.21
link - ccomp VBP	-0.19
link - parataxis VBD	0.17
link - parataxis VBP	0.28
link - parataxis VBZ	0.06
link - root VB	-0.50
link - root VBP	0.12
link - root VBZ	0.06
link - xcomp VB	0.16
link - xcomp VBG	-0.38
link ? acl MD	0.10
link ? acl VBG	-0.39
link ? acl:relcl MD	-0.07
link ? acl:relcl VBP	0.09
link ? acl:relcl VBZ	0.07
link ? advcl MD	0.12
link ? advcl VB	0.13
link ? advcl VBD	-0.42
link ? advcl VBG	0.34
link ? advcl VBN	0.15
link ? advcl VBZ	-0.09
link ? appos VB	-0.06
link ? ccomp MD	-0.19
link ? ccomp VB	-0.21
link ? ccomp VBD	0.42
link ? ccomp VBP	-0.19
link ? ccomp VBZ	0.39
link ? compound VB	0.38
link ? csubj MD	0.07
link ? csubj VB	0.26
link ? parataxis VB	-0.08
link ? parataxis VBP	0.22
link ? parataxis VBZ	0.07
link ? root VB	-0.24
link ? root VBD	0.49
link ? root VBG	0.41
link ? root VBP	0.27
link ? root VBZ	0.26
link ? xcomp VBG	-0.12
link ? xcomp VBN	-0.15
link r advcl VBG	-0.25
link r ccomp VB	-0.20
link r ccomp VBD	0.30
link r ccomp VBP	0.14
link r ccomp VBZ	0.11
link r csubj VBP	0.26
link r xcomp VB	0.22
main + + CD	0.11
main + + JJ	-0.08
main + + NN	0.18
main + + NNS	-0.11
main + + VB	-0.57
main + + VBD	0.40
main + + VBG	-0.28
main + + VBN	0.15
main + + VBZ	0.19
main + - MD	0.22
main + - VBP	0.24
main + - VBZ	0.21
main + ? VB	-0.54
main + ? VBD	-0.55
main + ? VBP	-0.28
main - + NN	0.42
main - + NNP	0.09
main - + VBD	-0.14
main - + VBP	-0.16
main - + VBZ	-0.15
main - - MD	-0.07
main - - VBD	0.20
main - - VBZ	-0.20
main - ? MD	-0.20
main - ? VB	-0.17
main - ? VBP	0.13
main - ? VBZ	-0.18
main ? + DT	-0.17
main ? + JJ	0.28
main ? + MD	0.13
main ? + NN	-0.19
main ? + NNP	0.27
main ? + NNS	-0.40
main ? + VBG	-0.37
main ? + VBN	0.42
main ? + VBP	-0.08
main ? + VBZ	-0.06
main ? - NN	0.22
main ? - VBD	0.11
main ? - VBZ	0.39
main ? ? MD	-0.10
main ? ? NN	0.08
main ? ? VB	-0.25
main ? ? VBD	0.18
main ? ? VBN	-0.06
main ? ? VBZ	-0.28
main r + NN	-0.06
main r + VBZ	0.26
main r - MD	0.19
marker + about	-0.24
marker + after	0.47
marker + although	0.25
marker + as	0.19
marker + at	-0.19
marker + because	0.17
marker + before	-0.98
marker + by	-0.23
marker + for	-0.26
marker + from	-0.13
marker + in	-0.52
marker + into	-0.45
marker + of	-0.63
marker + on	-0.63
marker + once	-0.22
marker + since	0.24
marker + than	-0.07
marker + that	0.08
marker + though	0.18
marker + to	-1.07
marker + until	-0.92
marker + while	0.47
marker + with	0.30
marker - as	0.08
marker - from	-0.14
marker - in	0.12
marker - since	-0.09
marker - so	-0.24
marker - that	0.36
marker - to	-0.24
marker ? about	-0.24
marker ? after	-0.27
marker ? although	0.47
marker ? as	0.63
marker ? because	0.11
marker ? before	-0.64
marker ? by	-0.19
marker ? for	-0.11
marker ? from	-0.30
marker ? in	-0.35
marker ? in order to	-0.28
marker ? on	-0.47
marker ? once	-0.29
marker ? since	0.53
marker ? so	-0.20
marker ? so that	-0.40
marker ? than	-0.22
marker ? to	0.11
marker ? unless	-0.32
marker ? until	-0.21
marker ? whether	0.09
marker ? whether or not	-0.21
marker ? while	0.13
marker ? with	0.07
marker r about	-0.27
marker r to	-0.38
noun +	1.51
noun + ++ under +	0.96
noun + ++ under -	-0.15
noun + ++ under ?	-0.20
noun + +- under +	0.29
noun + +? under +	0.26
noun + stated	0.86
noun + unlisted +? under +	-0.51
noun -	-0.40
noun - +- under -	-0.59
noun - ?- under -	-0.35
noun - negated	0.50
noun ?	-0.38
noun ? ++ under ?	0.62
noun ? +- under ?	-0.42
noun ? +? under -	-0.09
noun ? -? under -	0.61
noun ? -? under ?	-0.85
noun ? ?- under +	0.85
noun ? ?- under ?	-0.23
noun ? ?? under +	-0.14
noun ? ?? under -	-0.68
noun ? ?? under ?	-0.94
noun ? ?? under r	-0.81
noun ? beside an open clause	0.12
noun ? command	-1.04
noun ? condition	-0.25
noun ? consequence	-0.30
noun ? free choice	0.47
noun ? hedge	0.71
noun ? infinitive	0.15
noun ? modal can	-0.27
noun ? modal could	-0.38
noun ? modal going to	-1.07
noun ? modal going to past	-0.70
noun ? modal have to	-0.34
noun ? modal have to past	1.94
noun ? modal might	-0.45
noun ? modal must	0.62
noun ? modal shall	-0.72
noun ? modal should	-0.74
noun ? modal supposed to past	-0.19
noun ? modal will	-1.43
noun ? modal would	0.18
noun ? question	0.12
noun ? report under -	1.08
noun ? report under ?	0.86
noun ? unlisted +? under -	0.80
noun ? unlisted +? under ?	0.26
noun ? unlisted ?? under +	0.47
noun ? unlisted ?? under -	0.56
noun ? unlisted ?? under ?	-0.37
noun ? unlisted ?? under r	0.73
noun ? unlisted report under -	1.17
noun ? unlisted report under ?	1.34
noun ? wh-question	1.06
noun r	1.63
noun r ++ under r	0.18
noun r report under +	0.22
noun r unlisted report under +	0.14
noun r unlisted report under r	-0.09
outer + acl +	0.55
outer + acl -	-0.43
outer + acl ?	-0.61
outer + acl:relcl +	0.35
outer + acl:relcl -	-0.39
outer + acl:relcl ?	-0.36
outer + acl:relcl r	0.09
outer + advcl +	0.23
outer + advcl -	-0.33
outer + advcl ?	-0.69
outer + advcl r	-0.07
outer + advcl:relcl +	0.23
outer + advcl:relcl ?	-0.27
outer + amod +	0.38
outer + amod ?	-0.25
outer + appos +	0.31
outer + ccomp +	0.17
outer + ccomp -	-0.20
outer + csubj +	-0.07
outer + parataxis +	0.22
outer + parataxis -	-0.08
outer + parataxis ?	-0.23
outer + xcomp +	0.24
outer - acl +	0.20
outer - acl -	-0.31
outer - acl:relcl +	-0.18
outer - acl:relcl r	0.08
outer - advcl +	0.12
outer - appos +	0.29
outer - ccomp +	-0.10
outer - ccomp -	-0.17
outer - ccomp ?	-0.39
outer - ccomp r	0.16
outer - csubj +	-0.23
outer - parataxis +	0.05
outer - parataxis ?	0.09
outer - xcomp +	-0.06
outer - xcomp -	-0.41
outer ? acl +	0.31
outer ? acl -	-0.21
outer ? acl ?	-0.27
outer ? acl r	-0.21
outer ? acl:relcl +	0.14
outer ? acl:relcl -	0.27
outer ? acl:relcl ?	-0.10
outer ? acl:relcl r	-0.16
outer ? advcl +	0.70
outer ? advcl -	-0.21
outer ? advcl ?	-0.34
outer ? advcl r	-0.13
outer ? advcl:relcl +	0.13
outer ? advcl:relcl ?	-0.17
outer ? appos +	0.13
outer ? appos ?	-0.11
outer ? ccomp +	0.29
outer ? ccomp -	0.27
outer ? ccomp ?	-0.13
outer ? ccomp r	-0.21
outer ? compound +	0.07
outer ? compound ?	0.25
outer ? csubj +	0.36
outer ? csubj -	0.13
outer ? csubj r	0.09
outer ? obl ?	-0.20
outer ? parataxis -	0.14
outer ? parataxis ?	0.09
outer ? parataxis r	0.19
outer ? xcomp +	0.04
outer ? xcomp -	-0.15
outer ? xcomp ?	-0.21
outer r advcl +	-0.32
outer r ccomp +	0.14
outer r ccomp r	-0.09
outer r csubj +	-0.19
outer r xcomp +	0.26
outer r xcomp r	0.13
plan + false	0.59
plan + true	0.18
plan - false	-0.04
plan ? false	0.21
story + MD false	-0.43
story + VB false	-0.72
story + VB true	0.38
story + VBD true	0.82
story + VBG false	-0.29
story + VBG true	0.27
story + VBN true	0.18
story + VBP true	0.42
story + VBZ false	-0.12
story - MD false	-0.42
story - VB false	-0.25
story - VB true	-0.21
story - VBD true	0.54
story - VBG false	-0.13
story - VBG true	-0.14
story - VBP false	0.09
story - VBP true	0.41
story - VBZ false	0.11
story - VBZ true	-0.07
story ? MD false	-0.28
story ? VB false	-0.42
story ? VB true	0.11
story ? VBD true	0.64
story ? VBG false	-0.17
story ? VBG true	0.22
story ? VBN false	0.17
story ? VBP false	0.24
story ? VBP true	0.15
story ? VBZ false	0.39
story ? VBZ true	0.22
story r VB false	-0.13
story r VB true	-0.11
story r VBD true	0.41
story r VBG false	-0.25
story r VBG true	-0.09
story r VBP false	0.10
story r VBP true	0.30
story r VBZ false	-0.13
story r VBZ true	0.09
subject + ADJ	0.09
subject + DET	-0.14
subject + NOUN	0.13
subject + NUM	-0.17
subject + PROPN	0.52
subject + VERB	-0.19
subject + everything	-0.07
subject + he	0.52
subject + i	0.39
subject + it	0.19
subject + one	-0.09
subject + she	0.34
subject + someone	0.14
subject + they	0.17
subject + this	-0.19
subject + what	0.10
subject + which	0.16
subject + who	-0.36
subject + you	-0.92
subject - DET	-0.08
subject - NOUN	0.17
subject - VERB	-0.26
subject - he	0.37
subject - it	-0.31
subject - nothing	-0.06
subject - one	-0.33
subject - she	0.15
subject - they	0.08
subject - we	0.11
subject - you	-0.30
subject ? ADJ	0.23
subject ? DET	0.28
subject ? NOUN	0.12
subject ? VERB	-0.22
subject ? anyone	0.17
subject ? everyone	-0.18
subject ? everything	0.09
subject ? he	0.22
subject ? i	0.19
subject ? it	0.19
subject ? nothing	0.14
subject ? one	0.50
subject ? she	0.09
subject ? someone	0.13
subject ? that	0.13
subject ? they	0.08
subject ? this	-0.26
subject ? we	-0.41
subject ? what	0.06
subject ? who	0.24
subject ? you	-0.23
subject ? yourself	-0.30
subject r NOUN	0.51
subject r PROPN	0.53
subject r he	0.47
subject r i	-0.09
subject r she	0.20
subject r they	0.13
subject r this	-0.14
subject r you	-0.57
tense + MD VB	-0.53
tense + VB VB	-0.39
tense + VBD VB	-1.01
tense + VBD VBD	1.02
tense + VBD VBN	0.69
tense + VBG VBG	-0.35
tense + VBG VBN	0.36
tense + VBN VBN	0.27
tense + VBP VB	-0.47
tense + VBP VBN	0.64
tense + VBZ VB	-0.98
tense + VBZ VBD	0.25
tense + VBZ VBG	0.26
tense + VBZ VBN	0.48
tense + VBZ VBP	-0.22
tense - MD VB	-0.43
tense - MD VBN	-0.12
tense - VB VB	-0.30
tense - VBD VB	-0.24
tense - VBD VBD	0.28
tense - VBD VBG	0.36
tense - VBD VBN	0.14
tense - VBG VBG	-0.14
tense - VBN VBN	0.09
tense - VBP VB	0.12
tense - VBP VBN	-0.06
tense - VBP VBP	0.24
tense - VBZ VBG	-0.15
tense - VBZ VBN	-0.18
tense - VBZ VBZ	0.22
tense ? MD VB	-0.27
tense ? MD VBN	-0.42
tense ? VB VB	-0.33
tense ? VB VBN	-0.27
tense ? VBD VB	-0.10
tense ? VBD VBD	0.57
tense ? VBD VBN	0.19
tense ? VBG VBG	0.10
tense ? VBN VBN	0.06
tense ? VBP VB	-0.44
tense ? VBP VBG	0.34
tense ? VBP VBN	0.22
tense ? VBP VBP	0.23
tense ? VBZ VB	-0.47
tense ? VBZ VBG	0.61
tense ? VBZ VBN	0.19
tense r VB VB	-0.43
tense r VB VBN	0.07
tense r VBD VB	-0.18
tense r VBD VBD	0.85
tense r VBD VBG	-0.28
tense r VBG VBG	-0.34
tense r VBP VBG	0.19
tense r VBP VBN	0.50
tense r VBP VBP	-0.15
tense r VBZ VBN	0.16
tense r VBZ VBZ	0.13
under + act	-0.09
under + action	-0.16
under + all	-0.08
under + anyone	0.18
under + anything	0.16
under + area	0.14
under + ask	0.17
under + be	0.22
under + begin	0.35
under + call	-0.06
under + care	0.08
under + cause	0.09
under + change	0.11
under + clear	0.12
under + come	-0.25
under + comment	0.07
under + company	0.13
under + continue	0.07
under + cost	-0.33
under + country	0.07
under + day	-0.38
under + do	0.45
under + draft	0.12
under + email	0.09
under + encourage	-0.12
under + end	0.16
under + enjoy	0.08
under + everyone	0.31
under + experience	0.23
under + fact	-0.14
under + faction	-0.07
under + family	0.11
under + far	0.38
under + fat	-0.24
under + feel	-0.10
under + find	0.28
under + friend	0.13
under + go	-0.08
under + good	0.29
under + group	0.12
under + guy	0.09
under + happy	0.21
under + have	-0.17
under + hear	-0.20
under + help	-0.16
under + hesitate	-0.21
under + important	0.11
under + information	0.09
under + interested	-0.49
under + issue	0.22
under + job	0.18
under + keep	-0.20
under + kid	-0.36
under + kind	0.09
under + know	-0.23
under + lack	0.07
under + lead	0.07
under + leader	0.07
under + learn	-0.08
under + let	-0.38
under + letter	0.22
under + like	0.09
under + live	0.13
under + look	-1.00
under + lot	0.22
under + love	0.12
under + make	-0.08
under + man	0.13
under + manage	0.22
under + matter	-0.32
under + mean	-0.52
under + meet	0.09
under + message	-0.15
under + more	-0.34
under + much	0.12
under + notice	-0.08
under + old	0.09
under + one	-0.07
under + order	-0.19
under + people	0.40
under + person	-0.29
under + piece	-0.15
under + plan	-0.58
under + product	-0.14
under + reason	0.16
under + receive	0.12
under + recommend	0.15
under + remember	-0.13
under + report	0.24
under + right	-0.12
under + room	0.08
under + run	0.16
under + say	-0.29
under + see	-0.58
under + seem	0.18
under + show	0.10
under + something	-0.09
under + soon	-0.58
under + sorry	0.14
under + sound	0.10
under + stand	0.14
under + statement	0.07
under + step	-0.11
under + strain	0.06
under + sure	-0.08
under + talk	-0.19
under + tell	-0.09
under + thank	0.43
under + thanks	0.19
under + thing	-0.16
under + throw	0.15
under + time	-0.46
under + town	0.13
under + turn	-0.17
under + understand	0.09
under + visit	0.11
under + wait	-0.19
under + want	-0.06
under + waste	-0.09
under + water	0.15
under + way	-0.13
under + whenever	-0.25
under + work	-0.19
under + worth	-0.15
under - able	-0.22
under - allow	-0.13
under - chance	-0.25
under - do	-0.46
under - forget	-0.23
under - get	-0.16
under - hope	-0.16
under - impossible	-0.24
under - keep	-0.13
under - know	0.18
under - leave	-0.26
under - let	0.09
under - make	-0.32
under - mean	-0.07
under - one	0.09
under - refuse	-0.19
under - say	-0.09
under - sure	-0.27
under - take	-0.25
under - that	-0.15
under - think	-0.16
under - try	0.35
under - unable	0.09
under ? ability	0.15
under ? able	0.35
under ? about	-0.25
under ? advise	0.37
under ? afford	0.50
under ? afraid	-0.13
under ? all	0.17
under ? allow	0.41
under ? anyone	0.14
under ? anything	0.11
under ? approve	-0.16
under ? argue	0.37
under ? ask	-0.11
under ? assume	-0.18
under ? assure	-0.20
under ? attempt	0.40
under ? available	-0.15
under ? avoid	-0.38
under ? be	0.13
under ? begin	-0.17
under ? big	-0.15
under ? bring	0.13
under ? call	-0.12
under ? chance	0.07
under ? check	-0.17
under ? choice	0.11
under ? claim	0.14
under ? click	-0.10
under ? come	-0.52
under ? confident	-0.15
under ? consider	-0.17
under ? contact	0.14
under ? continue	0.79
under ? decide	0.30
under ? design	0.07
under ? determined	-0.09
under ? do	0.13
under ? easy	-0.20
under ? encourage	-0.28
under ? enough	0.20
under ? ensure	-0.53
under ? expect	-0.06
under ? face	-0.09
under ? feel	0.19
under ? figure	-0.36
under ? find	0.44
under ? fly	-0.18
under ? free	-0.48
under ? get	-0.18
under ? go	-0.23
under ? good	-0.20
under ? guess	0.26
under ? happen	0.24
under ? happy	0.24
under ? hard	0.13
under ? have	0.08
under ? hear	0.08
under ? help	0.40
under ? helpful	-0.20
under ? hire	-0.09
under ? hold	0.24
under ? hope	-0.61
under ? idea	-0.34
under ? imagine	-0.11
under ? important	-0.63
under ? inform	0.09
under ? intend	-0.33
under ? interested	-0.16
under ? interesting	0.19
under ? invite	0.08
under ? know	-0.08
under ? learn	-0.24
under ? leave	0.16
under ? let	0.15
under ? like	0.48
under ? likely	-0.43
under ? live	0.10
under ? long	-0.47
under ? look	-0.42
under ? lot	-0.10
under ? love	0.39
under ? make	0.11
under ? matter	0.16
under ? mean	-0.13
under ? meet	0.21
under ? message	0.15
under ? miss	-0.15
under ? more	0.08
under ? move	0.07
under ? much	-0.44
under ? necessary	-0.15
under ? need	-0.36
under ? normal	0.35
under ? note	0.17
under ? nothing	0.09
under ? notify	0.37
under ? offer	0.22
under ? ok	-0.19
under ? operation	0.27
under ? opportunity	-0.27
under ? option	-0.11
under ? order	0.21
under ? pay	-0.11
under ? person	-0.13
under ? plan	-0.33
under ? play	0.28
under ? point	0.20
under ? possibility	-0.45
under ? possible	-0.13
under ? prefer	0.21
under ? prepare	-0.15
under ? pressure	0.10
under ? problem	0.22
under ? promise	-0.20
under ? propose	-0.40
under ? put	-0.09
under ? read	-0.16
under ? ready	-0.27
under ? reason	-0.16
under ? remain	-0.07
under ? remind	-0.09
under ? request	-0.11
under ? requirement	-0.28
under ? right	-0.26
under ? risk	-0.29
under ? room	-0.09
under ? seem	0.48
under ? send	-0.12
under ? service	-0.16
under ? set	-0.26
under ? show	0.30
under ? someone	0.09
under ? something	0.09
under ? sound	-0.20
under ? spend	-0.28
under ? start	0.16
under ? state	0.14
under ? step	0.17
under ? stop	0.50
under ? strategy	-0.16
under ? suggest	-0.19
under ? sure	-0.21
under ? surprised	0.11
under ? system	-0.07
under ? take	0.07
under ? talk	-0.18
under ? tell	0.21
under ? tend	0.59
under ? thank	0.39
under ? thing	-0.29
under ? time	0.29
under ? tool	0.20
under ? travel	0.10
under ? try	0.43
under ? understand	0.11
under ? update	0.17
under ? urge	-0.12
under ? use	0.14
under ? visit	-0.10
under ? vote	-0.22
under ? wait	-0.26
under ? walk	-0.14
under ? want	-0.42
under ? way	-0.07
under ? what	0.07
under ? where	0.20
under ? willing	-0.22
under ? wish	-0.11
under ? wonder	0.26
under ? year	-0.11
under r believe	0.21
under r feel	0.18
under r indicate	-0.11
under r love	0.12
under r mean	-0.40
under r report	0.26
under r say	-0.33
under r seem	0.53
under r sure	0.18
under r tell	-0.07
under r think	-0.19
verb + act	0.21
verb + add	-0.17
verb + address	0.10
verb + admit	0.07
verb + advise	0.19
verb + agree	0.06
verb + allow	-0.11
verb + answer	-0.05
verb + appear	0.15
verb + approve	-0.11
verb + arrive	-0.23
verb + ask	0.31
verb + assassinate	-0.16
verb + attach	0.09
verb + attend	0.22
verb + base	0.16
verb + bear	0.17
verb + become	-0.35
verb + believe	0.29
verb + blame	0.08
verb + blow	-0.11
verb + break	0.10
verb + bring	0.09
verb + build	-0.21
verb + buy	-0.07
verb + call	0.13
verb + carry	0.16
verb + catch	-0.12
verb + charge	0.07
verb + check	-0.18
verb + choose	-0.09
verb + claim	0.13
verb + clean	-0.15
verb + close	-0.19
verb + compare	0.13
verb + complain	0.09
verb + complete	-0.11
verb + conclude	-0.11
verb + contain	0.14
verb + cook	-0.21
verb + cover	0.11
verb + create	0.07
verb + cut	0.08
verb + date	0.09
verb + deal	0.11
verb + decide	-0.31
verb + deliver	0.15
verb + demand	0.08
verb + describe	0.18
verb + design	0.16
verb + develop	-0.08
verb + discuss	0.14
verb + dismiss	0.09
verb + do	-0.20
verb + draw	-0.09
verb + drink	-0.08
verb + drive	0.14
verb + drop	-0.38
verb + eat	0.12
verb + emerge	0.17
verb + end	-0.09
verb + enjoy	0.11
verb + execute	-0.17
verb + exist	0.11
verb + expand	-0.15
verb + expect	-0.24
verb + experience	0.07
verb + face	0.13
verb + fail	-0.09
verb + fall	-0.17
verb + feed	0.07
verb + fight	-0.06
verb + figure	0.08
verb + file	0.12
verb + find	-0.44
verb + fix	-0.27
verb + fly	0.09
verb + follow	0.20
verb + force	-0.08
verb + form	0.10
verb + fund	0.08
verb + generate	-0.08
verb + get	-0.22
verb + go	-0.55
verb + grow	-0.07
verb + guess	0.16
verb + hang	0.09
verb + happen	0.21
verb + hate	0.22
verb + haul	-0.21
verb + head	-0.09
verb + hear	-0.33
verb + help	-0.20
verb + hide	-0.15
verb + hiss	-0.12
verb + hit	-0.10
verb + ignore	0.08
verb + include	0.26
verb + indicate	0.10
verb + inform	0.10
verb + install	0.12
verb + intend	-0.42
verb + invite	0.12
verb + involve	-0.22
verb + join	-0.15
verb + know	0.22
verb + last	-0.18
verb + laugh	0.09
verb + launch	-0.17
verb + lead	-0.14
verb + leave	-0.37
verb + let	-0.25
verb + lie	-0.09
verb + list	0.20
verb + listen	0.09
verb + live	0.23
verb + locate	0.13
verb + look	0.27
verb + lose	0.13
verb + love	0.34
verb + maintain	0.15
verb + manage	0.13
verb + mean	-0.13
verb + mention	0.12
verb + miss	0.12
verb + move	-0.15
verb + name	0.11
verb + need	-0.09
verb + notice	-0.12
verb + offer	0.24
verb + open	0.06
verb + order	-0.32
verb + own	0.06
verb + pay	-0.07
verb + perform	0.18
verb + pick	-0.06
verb + place	0.12
verb + plan	-0.44
verb + play	0.07
verb + point	0.08
verb + post	0.07
verb + prefer	0.13
verb + prepare	0.08
verb + promise	0.13
verb + propose	-0.10
verb + pull	0.10
verb + purchase	-0.19
verb + push	0.07
verb + put	-0.20
verb + quote	0.10
verb + read	-0.10
verb + realize	0.07
verb + receive	-0.13
verb + refer	0.13
verb + reference	-0.30
verb + refuse	0.11
verb + relate	0.07
verb + remain	0.22
verb + remember	-0.06
verb + remove	-0.19
verb + rent	0.09
verb + report	0.18
verb + represent	0.19
verb + require	0.07
verb + respond	-0.13
verb + result	0.06
verb + return	-0.26
verb + rip	-0.12
verb + ruin	-0.08
verb + run	0.22
verb + save	-0.07
verb + say	0.14
verb + see	-0.13
verb + seek	0.23
verb + seem	0.25
verb + sell	0.16
verb + serve	0.11
verb + set	-0.35
verb + shoot	0.12
verb + show	0.26
verb + sign	-0.28
verb + sound	0.14
verb + spend	-0.22
verb + start	-0.23
verb + state	0.14
verb + stay	-0.17
verb + stop	-0.07
verb + study	0.13
verb + submit	-0.15
verb + suck	0.07
verb + suggest	0.14
verb + suppose	-0.41
verb + suspect	0.09
verb + take	-0.50
verb + talk	-0.19
verb + taste	0.08
verb + tell	0.22
verb + tend	0.08
verb + thank	0.25
verb + think	0.09
verb + track	0.06
verb + train	0.07
verb + travel	0.12
verb + trust	0.07
verb + try	-0.07
verb + turn	-0.09
verb + understand	0.16
verb + use	-0.29
verb + visit	0.06
verb + wait	0.11
verb + wake	-0.08
verb + watch	0.29
verb + wear	0.10
verb + wish	-0.17
verb + wonder	0.18
verb + write	0.12
verb - afford	0.24
verb - allow	-0.15
verb - believe	0.18
verb - bother	0.10
verb - buy	0.10
verb - call	-0.13
verb - care	0.28
verb - change	-0.15
verb - come	-0.16
verb - deliver	-0.23
verb - eat	0.07
verb - expect	0.15
verb - feel	0.23
verb - find	0.10
verb - get	0.14
verb - happen	-0.11
verb - hear	0.11
verb - help	0.20
verb - hurt	-0.18
verb - know	-0.07
verb - leave	0.44
verb - let	0.16
verb - like	-0.28
verb - make	-0.31
verb - mean	0.08
verb - need	0.19
verb - notice	0.11
verb - reach	-0.25
verb - read	0.22
verb - receive	-0.13
verb - recommend	0.07
verb - return	-0.13
verb - say	-0.14
verb - seem	0.10
verb - speak	-0.06
verb - tell	-0.38
verb - trust	-0.24
verb - use	0.16
verb - wait	0.21
verb - want	-0.16
verb ? accept	-0.18
verb ? achieve	0.08
verb ? act	-0.23
verb ? add	0.21
verb ? adjust	-0.09
verb ? affect	0.06
verb ? agree	-0.19
verb ? allow	0.11
verb ? answer	0.10
verb ? apply	-0.42
verb ? appreciate	0.13
verb ? approve	-0.32
verb ? argue	-0.16
verb ? arrange	0.10
verb ? arrive	-0.10
verb ? assist	-0.07
verb ? assume	0.21
verb ? assure	0.15
verb ? attach	0.38
verb ? attack	-0.14
verb ? attend	-0.18
verb ? bear	0.19
verb ? begin	-0.13
verb ? believe	0.08
verb ? benefit	-0.14
verb ? bite	0.19
verb ? book	-0.27
verb ? break	0.16
verb ? breathe	0.29
verb ? bring	-0.22
verb ? burn	-0.16
verb ? buy	-0.29
verb ? call	-0.37
verb ? cancel	0.06
verb ? care	-0.17
verb ? catch	-0.23
verb ? check	-0.15
verb ? choose	-0.13
verb ? click	-0.06
verb ? close	-0.23
verb ? compete	-0.10
verb ? confirm	0.09
verb ? contact	-0.09
verb ? continue	0.11
verb ? cost	0.15
verb ? cover	0.10
verb ? create	-0.13
verb ? cut	0.07
verb ? deal	0.31
verb ? decide	-0.07
verb ? decline	-0.27
verb ? delete	-0.16
verb ? demonstrate	-0.11
verb ? destroy	0.16
verb ? determine	-0.08
verb ? develop	-0.10
verb ? discuss	-0.56
verb ? drive	0.19
verb ? eliminate	-0.08
verb ? encourage	-0.21
verb ? end	-0.21
verb ? enjoy	-0.08
verb ? enter	0.06
verb ? escape	0.20
verb ? establish	-0.12
verb ? expand	0.13
verb ? expect	0.21
verb ? explain	0.11
verb ? extend	-0.15
verb ? face	-0.14
verb ? fax	-0.25
verb ? feel	0.09
verb ? fight	-0.11
verb ? finish	-0.19
verb ? fix	-0.25
verb ? fly	-0.19
verb ? follow	-0.22
verb ? form	-0.19
verb ? forward	-0.23
verb ? gain	0.07
verb ? get	-0.18
verb ? give	0.10
verb ? go	0.26
verb ? grow	-0.23
verb ? guess	0.06
verb ? handle	-0.08
verb ? hang	0.12
verb ? happen	-0.12
verb ? have	0.15
verb ? hear	0.34
verb ? help	-0.09
verb ? hide	0.34
verb ? hire	-0.09
verb ? hit	-0.15
verb ? hope	0.50
verb ? host	-0.09
verb ? identify	0.21
verb ? ignore	0.11
verb ? imagine	0.36
verb ? implement	0.09
verb ? include	0.07
verb ? increase	-0.09
verb ? inform	0.18
verb ? join	-0.35
verb ? jump	0.09
verb ? keep	0.34
verb ? kill	-0.15
verb ? know	-0.10
verb ? launch	-0.26
verb ? learn	-0.48
verb ? leave	-0.17
verb ? like	0.89
verb ? look	0.21
verb ? love	0.19
verb ? make	0.12
verb ? manage	-0.08
verb ? mark	-0.14
verb ? marry	-0.21
verb ? mean	0.54
verb ? meet	-0.19
verb ? mention	0.10
verb ? monitor	-0.35
verb ? name	-0.10
verb ? need	-0.20
verb ? negotiate	-0.08
verb ? note	0.27
verb ? notice	0.11
verb ? obtain	0.26
verb ? open	0.12
verb ? own	0.13
verb ? participate	-0.29
verb ? pass	-0.12
verb ? pick	-0.19
verb ? place	-0.05
verb ? play	0.21
verb ? post	-0.25
verb ? prefer	0.20
verb ? present	-0.08
verb ? prevent	-0.08
verb ? print	-0.26
verb ? proceed	0.33
verb ? protect	0.09
verb ? prove	-0.25
verb ? pull	-0.25
verb ? purchase	-0.06
verb ? put	0.20
verb ? rate	-0.16
verb ? reach	-0.07
verb ? read	-0.09
verb ? recall	0.07
verb ? receive	0.17
verb ? recommend	0.33
verb ? reduce	-0.13
verb ? refer	0.17
verb ? release	-0.21
verb ? remain	0.20
verb ? remember	0.37
verb ? replace	-0.14
verb ? respond	-0.09
verb ? return	-0.29
verb ? review	-0.25
verb ? run	0.11
verb ? save	0.06
verb ? say	0.36
verb ? search	0.08
verb ? secure	0.21
verb ? see	0.04
verb ? seek	-0.07
verb ? seem	0.27
verb ? select	0.11
verb ? send	-0.30
verb ? set	0.17
verb ? settle	0.08
verb ? share	0.26
verb ? shoot	-0.17
verb ? show	-0.19
verb ? sit	0.12
verb ? sleep	0.15
verb ? solve	-0.27
verb ? speak	0.14
verb ? spend	-0.26
verb ? spread	0.18
verb ? stand	0.22
verb ? start	0.11
verb ? state	0.24
verb ? suggest	0.46
verb ? support	0.25
verb ? suppose	0.25
verb ? survive	0.15
verb ? take	0.10
verb ? talk	0.29
verb ? tell	0.31
verb ? thank	0.53
verb ? think	0.42
verb ? throw	-0.12
verb ? train	-0.16
verb ? travel	-0.17
verb ? trust	0.17
verb ? try	0.09
verb ? verify	-0.24
verb ? visit	-0.21
verb ? vomit	0.26
verb ? vote	-0.19
verb ? want	0.49
verb ? warn	0.20
verb ? waste	0.08
verb ? wear	0.07
verb ? win	-0.16
verb ? wonder	0.28
verb ? worry	0.19
verb r call	0.13
verb r feel	0.12
verb r go	-0.56
verb r know	0.15
verb r look	-0.22
verb r make	-0.09
verb r say	0.13
verb r take	0.11
verb r tell	0.07
verb r use	0.11
verb r want	-0.13
`;
