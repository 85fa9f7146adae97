"""The commands of LaTeX and its usual packages that can be written in terms of simpler ones.

Where LaTeX builds a symbol from several glyphs, so does its definition here.
"""

_SYMBOLS = r"""
\def\not{\mathrel{\mathrlap{\mkern11.7mu SLASH}}}
\def\neq{\not=} \def\ne{\not=}
\def\notin{\mathrel{\mathrlap{\mkern2.5mu/}{\in}}}
\def\cong{\mathrel{\mathrlap{\mathraise{4mu}{\sim}}\mathraise{-1.4mu}{=}}}
\def\doteq{\overset{\textstyle.}{=}}
\def\joinrel{\mathrel{\mkern-3mu}} \def\relbar{\mathrel{\smash{-}}}
\def\mapstochar{\mathrel{\mathrlap{\mkern1mu\rule[1.7mu]{.7mu}{5.6mu}}}}
\def\mapsto{\mapstochar\rightarrow} \def\longmapsto{\mapstochar\longrightarrow}
\def\longrightarrow{\relbar\joinrel\rightarrow} \def\longleftarrow{\leftarrow\joinrel\relbar}
\def\Longrightarrow{=\joinrel\Rightarrow} \def\Longleftarrow{\Leftarrow\joinrel=}
\def\longleftrightarrow{\leftarrow\joinrel\rightarrow}
\def\Longleftrightarrow{\Leftarrow\joinrel\Rightarrow}
\def\implies{\;\Longrightarrow\;} \def\impliedby{\;\Longleftarrow\;}
\def\iff{\;\Longleftrightarrow\;}
\def\models{\mathrel{|}\joinrel=} \def\coloneqq{\mathrel{:}\mathrel{\mkern-1.2mu}=}
\def\ldotp{\mathpunct{.}} \def\cdotp{\mathpunct{\cdot}}
\def\ldots{\mathinner{\ldotp\ldotp\ldotp}} \def\cdots{\mathinner{\cdotp\cdotp\cdotp}}
\def\hdots{\ldots} \def\shortparallel{\parallel} \def\dddot#1{\overset{...}{#1}}
\def\dotsc{\ldots} \def\dotso{\ldots} \def\dotsb{\cdots} \def\dotsm{\cdots} \def\dotsi{\!\cdots}
\def\vdots{{\mathrlap{\mathraise{8pt}{.}}\mathrlap{\mathraise{4pt}{.}}.\rule{0pt}{15pt}}}
\def\ddots{\mathinner{\mkern1mu\mathraise{7pt}{.}\mkern2mu\mathraise{4pt}{.}\mkern2mu
  \mathraise{1pt}{.}\mkern1mu\rule{0pt}{15pt}}}
\def\intkern{\mathchoice{\mkern-9mu}{\mkern-6mu}{\mkern-6mu}{\mkern-6mu}}
\def\iint{\int\intkern\int} \def\iiint{\int\intkern\iint}
\def\colon{\mskip2mu\mathpunct{}\mkern-3mu{:}\mskip6mu}
\def\lvert{\mathopen|} \def\rvert{\mathclose|} \def\lVert{\mathopen\|} \def\rVert{\mathclose\|}
\def\setminus{\mathbin⧵} \def\imath{𝚤} \def\jmath{𝚥} \def\bigtriangleup{\mathbin△}
\def\_{{\kern.06em\rule{.3em}{.4pt}}} \def\degree{\ensuremath{^\circ}}
""".replace("SLASH", "\u0338")

_MATHS = r"""
\def\dfrac#1#2{{\displaystyle\frac{#1}{#2}}} \def\tfrac#1#2{{\textstyle\frac{#1}{#2}}}
\def\cfrac#1#2{{\displaystyle\frac{\strut#1}{#2}}\kern-1.2pt}
\def\dbinom#1#2{{\displaystyle\binom{#1}{#2}}} \def\tbinom#1#2{{\textstyle\binom{#1}{#2}}}
\def\nicefrac#1#2{{}^{#1}\mkern-2mu/\mkern-1mu_{#2}}
\def\stackrel#1#2{\mathrel{\overset{#1}{#2}}}
\def\substack#1{\halign{substack}{1}{c}#1\endhalign}
\def\bmod{\mathbin{\mkern1mu\mathrm{mod}\mkern1mu}}
\def\pod#1{\mathchoice{\mkern18mu}{\mkern8mu}{\mkern8mu}{\mkern8mu}(#1)}
\def\pmod#1{\pod{\mathrm{mod}\mkern6mu#1}}
\def\mod#1{\mathchoice{\mkern18mu}{\mkern12mu}{\mkern12mu}{\mkern12mu}\mathrm{mod}\mkern6mu#1}
\def\limsup{\mathop{\mathrm{lim}\,\mathrm{sup}}} \def\liminf{\mathop{\mathrm{lim}\,\mathrm{inf}}}
\def\hom{\operatorname{hom}} \def\mathscr#1{{\scr#1}} \def\mathds{\mathbb} \def\mathnormal#1{{#1}}
\def\boxed#1{\fbox{$\displaystyle#1$}} \def\mathstrut{\vphantom{(}}
\def\big#1{\sized{.85em}{#1}} \def\Big#1{\sized{1.15em}{#1}}
\def\bigg#1{\sized{1.45em}{#1}} \def\Bigg#1{\sized{1.75em}{#1}}
""" + "".join(
    rf"\def\{size}{side}#1{{\math{role}{{\{size}{{#1}}}}}}"
    for size in ("big", "Big", "bigg", "Bigg")
    for side, role in (("l", "open"), ("r", "close"), ("m", "rel"))
)

# From the package physics.
_PHYSICS = r"""
\def\abs#1{\left|#1\right|} \def\norm#1{\left\|#1\right\|}
\def\bra#1{\left\langle#1\right|} \def\ket#1{\left|#1\right\rangle}
"""

_SPACES = r"""
\def\quad{\kern1em} \def\qquad{\kern2em} \def\enspace{\kern.5em} \def\enskip{\kern.5em}
\def\,{\mkern3mu} \def\:{\mkern4mu} \def\>{\mkern4mu} \def\;{\mkern5mu} \def\!{\mkern-3mu}
\def\thinspace{\,} \def\medspace{\:} \def\thickspace{\;} \def\negthinspace{\!} \def\space{ }
\def\hskip{\kern} \def\mkern{\kern} \def\mskip{\kern} \def\strut{\rule[-.36em]{0pt}{1.2em}}
\def\smallskip{\vspace{3pt}} \def\medskip{\vspace{6pt}} \def\bigskip{\vspace{12pt}}
\def\newline{\\} \def\cr{\\} \def\tabularnewline{\\} \def\linebreak{\\}
\def\relax{} \def\noindent{} \def\protect{} \def\nobreak{} \def\allowbreak{} \def\label#1{}
\def\-{} \def\@{} \def\notag{\nonumber} \def\arraystretch{1}
\def\toprule{\hline} \def\midrule{\hline} \def\bottomrule{\hline}
\def\rlap#1{\mathrlap{\mbox{#1}}} \def\llap#1{\mathllap{\mbox{#1}}}
\def\hfil{\hfill} \def\indent{} \def\null{\mbox{}}
\def\negmedspace{\mkern-4mu} \def\negthickspace{\mkern-5mu} \def\nobreakspace{~}
\def\centerline#1{\par{\centering#1\par}}
\def\raisebox#1#2{\mathraise{#1}{\mbox{#2}}} \def\hbox{\mbox}
"""

_TEXT = r"""
\def\textbf#1{\text{\bfseries#1}} \def\textmd#1{\text{\mdseries#1}}
\def\textit#1{\text{\itshape#1\/}} \def\emph#1{\text{\em#1\/}} \def\textsl{\textit}
\def\textsc#1{\text{\scshape#1}} \def\textup#1{\text{\upshape#1}} \def\slshape{\itshape}
\def\textrm#1{\text{\rmfamily#1}} \def\textsf#1{\text{\sffamily#1}}
\def\texttt#1{\text{\ttfamily#1}} \def\textnormal#1{\text{\normalfont#1}}
\def\sl{\it} \def\sc{\normalfont\scshape} \def\uline{\underline}
\def\textsuperscript#1{\ensuremath{^{\text{#1}}}} \def\textsubscript#1{\ensuremath{_{\text{#1}}}}
\newcommand\textcolor[3][]{{\color[#1]{#2}#3}}
\def\TeX{\mbox{T\kern-.1667em\raisebox{-.5ex}{E}\kern-.125em X}}
\def\LaTeX{\mbox{L\kern-.36em\raisebox{.205em}{$\scriptstyle\text{A}$}\kern-.15em\TeX}}
\def\ss{ß} \def\o{ø} \def\O{Ø} \def\ae{æ} \def\AE{Æ} \def\oe{œ} \def\OE{Œ} \def\aa{å} \def\AA{Å}
\def\l{ł} \def\L{Ł} \def\i{ı} \def\j{ȷ} \def\S{§} \def\P{¶} \def\dag{†} \def\ddag{‡}
\def\copyright{©} \def\textcopyright{©} \def\textregistered{®} \def\texttrademark{™}
\def\textbullet{•} \def\textendash{–} \def\textemdash{—} \def\textless{<} \def\textgreater{>}
\def\textbar{|} \def\texteuro{€} \def\textsterling{£} \def\textunderscore{\_}
\def\textcent{\text{¢}} \def\textyen{\text{¥}} \def\celsius{\text{°C}} \def\textcelsius{\celsius}
\def\texttimes{\text{×}} \def\textpm{\text{±}} \def\textrightarrow{\text{→}} \def\textmu{\text{µ}}
\def\textquoteleft{‘} \def\textquoteright{’} \def\textquotedblleft{“} \def\textquotedblright{”}
\def\lq{‘} \def\rq{’} \def\guillemotleft{«} \def\guillemotright{»}
\def\textellipsis{\ldots} \def\textquotesingle{\text{ꞌ}} \def\textperiodcentered{\text{·}}
"""

_ENVIRONMENTS = r"""
\def\array{\halign{array}{\arraystretch}} \def\endarray{\endhalign}
\newenvironment{tabular}[1][]{\halign{tabular}{\arraystretch}}{\endhalign}
\newenvironment{matrix}{\kern-5pt\array{c}}{\endarray\kern-5pt}
\newenvironment{pmatrix}{\left(\matrix}{\endmatrix\right)}
\newenvironment{bmatrix}{\left[\matrix}{\endmatrix\right]}
\newenvironment{Bmatrix}{\left\{\matrix}{\endmatrix\right\}}
\newenvironment{vmatrix}{\left|\matrix}{\endmatrix\right|}
\newenvironment{Vmatrix}{\left\|\matrix}{\endmatrix\right\|}
\newenvironment{smallmatrix}{\,\halign{smallmatrix}{1}{c}}{\endhalign\,}
\newenvironment{cases}{\left\{\kern-5pt\halign{array}{1.2}{l}}{\endhalign\kern-5pt\right.}
\newenvironment{dcases}{\left\{\halign{cases}{1.2}{l}}{\endhalign\right.}
\newenvironment{rcases}{\left.\kern-5pt\halign{array}{1.2}{l}}{\endhalign\kern-5pt\right\}}
\newenvironment{aligned}{\halign{aligned}{1}{rl}}{\endhalign}
\newenvironment{alignedat}[1]{\halign{alignat}{1}{rl}}{\endhalign}
\newenvironment{split}{\aligned}{\endaligned}
\newenvironment{gathered}{\halign{aligned}{1}{c}}{\endhalign}
\newenvironment{displaymath}{\[}{\]} \newenvironment{math}{\(}{\)}
\newenvironment{center}{\addvspace{10pt}\centering}{\addvspace{10pt}}
\newenvironment{flushleft}{\addvspace{10pt}\raggedright}{\addvspace{10pt}}
\newenvironment{flushright}{\addvspace{10pt}\raggedleft}{\addvspace{10pt}}
\newenvironment{justify}{\addvspace{10pt}\justifying}{\addvspace{10pt}}
\newenvironment{minipage}[2][]{\parbox{#2}\bgroup}{\egroup}
\newenvironment{quote}{\list{}\item}{\endlist}
\newenvironment{itemize}{\list{bullets}}{\endlist}
\newenvironment{enumerate}{\list{numbers}}{\endlist}
\newenvironment{description}{\list{}}{\endlist}
""" + "".join(
    rf"\newenvironment{{{name}{star}}}[{int(name == 'alignat')}]"
    rf"{{\[\halign{{{kind}{numbered}}}{{1}}{{{columns}}}}}{{\endhalign\]}}"
    for star, numbered in (("*", ""), ("", " numbered"))
    for name, kind, columns in (
        ("align", "align", "rl"),
        ("flalign", "align", "rl"),
        ("alignat", "alignat", "rl"),
        ("gather", "aligned", "c"),
        ("multline", "aligned", "c"),
        ("equation", "aligned", "c"),
        ("eqnarray", "eqnarray", "rcl"),
    )
)

BUILT_IN = _SYMBOLS + _MATHS + _PHYSICS + _SPACES + _TEXT + _ENVIRONMENTS
