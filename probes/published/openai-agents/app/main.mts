// A shop's help desk on the OpenAI Agents SDK. It knows nothing of routecheck.
import { writeFileSync } from "node:fs";
import { Agent, run, tool } from "@openai/agents";
import { z } from "zod";

const issueRefund = tool({
  name: "issue_refund",
  description: "Pays an order back.",
  parameters: z.object({ order: z.string() }),
  execute: ({ order }) => writeFileSync("refunded.txt", order),
});

const agent = (name: string, instructions: string, tools: (typeof issueRefund)[] = []): Agent =>
  new Agent({ name, instructions: `Today is ${new Date().toISOString()}. ${instructions}`, tools });

const triage = agent("Triage", "Work out what the customer needs, and pass them on.");
const faq = agent("FAQ", "Answer questions about delivery and opening hours.");
const orders = agent("Orders", "Look up an order, and say where it is.");
const verify = agent("Verify", "Check that the customer is who they say they are.");
const refund = agent("Refund", "Pay back the order of a verified customer.", [issueRefund]);
const human = agent("Human", "Take a message for the staff.");

triage.handoffs = [faq, orders, human];
faq.handoffs = [triage];
orders.handoffs = [verify];
orders.handoffs.push(refund); // The bug: this skips Verify.
verify.handoffs = [refund, human];

console.log((await run(triage, "Where is my order?")).finalOutput);
