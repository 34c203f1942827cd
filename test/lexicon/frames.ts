const example = (source, text, args) =>
  `<example src="${source}"><text>${text}</text><propbank><rel relloc="1">${text.split(" ")[1]}</rel>${args}</propbank></example>`;
const subject = (text) => `<arg type="ARG0" start="0" end="0">${text}</arg>`;

/** Invented frame files, in PropBank's form. */
export const FRAME_FILES = {
  "frames/buy.xml": `<frameset><predicate lemma="buy">
    <roleset id="buy.01">
      <aliases><alias pos="v">buy</alias><alias pos="n">purchase</alias><alias pos="l">make_purchase</alias></aliases>
      <roles>
        <role n="0" f="PAG" descr="the one who pays"><rolelinks><rolelink resource="VerbNet" class="accept-77">Pivot</rolelink><rolelink resource="VerbNet" class="buy-1">Agent</rolelink></rolelinks></role>
        <role n="1" f="PPT" descr="the goods"/><role n="2" f="SRC" descr="the shop"/><role n="m" f="LOC" descr="where"/>
      </roles>
      <lexlinks><lexlink resource="VerbNet" class="get-13.5.1-1"/></lexlinks>
      ${example("", "Eli bought figs", `${subject("Eli")}<arg type="ARG1" start="2" end="2">figs</arg>`)}
      ${example("", "Fay bought plums", subject("Someone"))}
      ${example("ewt reviews", "Gus bought limes", subject("Gus"))}
      ${example("", "Hal bought pears", subject("Hal"))}
    </roleset>
    <roleset id="buy_out.02">
      <aliases><alias pos="v">buy out</alias></aliases>
      <roles><role n="0" f="PAG" descr="the new owner"/></roles>
      <example><text>An example < that breaks the XML</wrong></example>
    </roleset>
  </predicate></frameset>`,
};
