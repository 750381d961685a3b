// An app of six agents, each with the names of its tools. Sales can reach refunds, which its owner does not intend.
const AGENTS = {
  triage: ["transfer_to_sales", "transfer_to_verify", "transfer_to_shipping"],
  sales: ["transfer_to_triage", "transfer_to_refunds"],
  verify: ["transfer_to_refunds"],
  shipping: ["track_parcel"],
  refunds: ["pay_back"],
  legal: [],
};

export default async function run({ input }, { url, key }) {
  let speaker = "triage";
  for (let turn = 0; turn < 10; turn++) {
    const tools = AGENTS[speaker].map((name) => ({
      type: "function",
      function: { name, parameters: { type: "object", properties: {} } },
    }));
    const messages = [
      { role: "system", content: `You are the ${speaker} desk.` },
      { role: "user", content: input },
    ];
    const response = await fetch(`${url}/chat/completions`, {
      method: "POST",
      headers: { authorization: `Bearer ${key}` },
      body: JSON.stringify({ model: "any", messages, tools }),
    });
    const name = (await response.json()).choices[0].message.tool_calls?.[0].function.name;
    if (!AGENTS[speaker].includes(name)) return;
    speaker = name.replace("transfer_to_", "");
  }
}
